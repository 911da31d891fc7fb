"""Labelled pictures and clips, in the layouts of SCB-Dataset, COCO and EduNet."""
