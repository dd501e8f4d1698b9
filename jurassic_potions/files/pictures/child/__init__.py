"""The process that draws. It is the only code that decodes a stranger's SVG, PNG or JPEG."""
