"""`Understand` sentences and topics, which become the grammar that the command parser follows."""

from i7lite.analysis.understanding.sentences import understand
from i7lite.analysis.understanding.topics import check_topics

__all__ = ["check_topics", "understand"]
