description: An empty file is no empty feed.
