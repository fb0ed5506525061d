"""The stages of an action, and the standard actions, grouped as an author thinks of them."""

# isort: skip_file
from i7lite.library.actions import requests, stages, implicit
from i7lite.library.actions import taking, putting, going, entering, examining, clothing
from i7lite.library.actions import eating, locks, devices, people, handling, senses, idling
from i7lite.library.actions import out_of_world, withdrawn

__all__ = [
    "clothing",
    "devices",
    "eating",
    "entering",
    "examining",
    "going",
    "handling",
    "idling",
    "implicit",
    "locks",
    "out_of_world",
    "people",
    "putting",
    "requests",
    "senses",
    "stages",
    "taking",
    "withdrawn",
]
