"""Trains the class-agnostic segmenter, which proposes regions of any object."""
