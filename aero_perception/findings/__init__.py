"""The inspection report: what was found in a folder or a video, once for each defect."""
