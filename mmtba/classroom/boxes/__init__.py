"""SCB's boxes in one picture."""

from mmtba.classroom.boxes.found import BoxClass, Finder, Found, Person, Pixels, Sight

__all__ = ["BoxClass", "Finder", "Found", "Person", "Pixels", "Sight"]
