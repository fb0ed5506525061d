"""Maps: `survey` reads the rooms, `links` pairs their exits, `layout` puts them on a grid.

`svg`, `dot`, `data`, `trizbort` and `terminal` each write the resulting plan in one format.
"""
