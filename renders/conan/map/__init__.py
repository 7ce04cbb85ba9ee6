"""The map, whole or enlarged, as a `frame` shows it.

`page` lays down the `background` with its `scenery`, and then the `province_colours`. Each
province's `province_details` go on top, with its `occupants`. A close-up adds `neighbour_labels`.
"""
