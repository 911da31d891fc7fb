"""The web app of `mmtba serve`: a folder of lessons, for one trainer, on her own machine."""
