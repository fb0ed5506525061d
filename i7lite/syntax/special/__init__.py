"""The sentences that are not ordinary assertions. Each file has their nodes, tags and builders."""
