"""From source text to syntax trees. The only user of Lark."""
