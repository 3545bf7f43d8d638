"""Work on many cases, in chunks: here, on this machine's cores, or on a Dask cluster, with the same results."""
