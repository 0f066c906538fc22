"""What takes hold of a part: each tool is one file, behind the interface in tool.py."""
