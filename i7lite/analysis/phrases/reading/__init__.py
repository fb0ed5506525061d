"""What every reading needs: the reader, its scope, the phrasebook, and the reasons for failure."""
