"""What `questbook start` adds to JupyterLab. This folder is also on Jupyter's config and data paths."""
