"""`python -m i7lite`."""

import sys

from i7lite.cli.main import main

sys.exit(main())
