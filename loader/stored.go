package loader

// ReadStored returns a chart file's bytes as they are stored, within the limits of loading it.
func ReadStored(src Source) ([]byte, error) { return ReadFile(src.Pack, src.File, maxFileSize) }
