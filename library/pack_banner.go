package library

import "footwork/loader"

// PackBanner returns the path, in its source's Pack, of the banner of a song's pack, or "".
func PackBanner(src loader.Source) string {
	settings, _ := loader.NewFinder(loader.Source{Pack: src.Pack}).Resolve("Pack.ini") // most packs have none
	return loader.FindPackBanner(src, readINI(src.Pack, settings, "Group")["banner"])
}
