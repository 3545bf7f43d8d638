"""Work on many cases in chunks: in this process, on all cores or on a Dask cluster, with the same results."""
