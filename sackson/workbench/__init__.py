"""The workbench: text beside board, in ipywidgets and ipycanvas."""

from sackson.workbench.bench import Workbench

__all__ = ["Workbench"]
