package prefs

import (
	"time"

	"footwork/config"
	"footwork/library"
	"footwork/library/offsets"
)

// FollowPack finds a song's offsets if they were set under an earlier name of its pack. It may look at the disk.
func (p *Prefs) FollowPack(song *library.Entry) {
	if offsets.Follow(&p.offsets, song) {
		p.write(func() error {
			_ = offsets.FollowInFile(p.Folders.Offsets(), song) // if this cannot be saved, the next start works it out again
			return nil
		})
	}
}

// FollowRenames gives songs with new names their offsets, which their file has been given already.
func (p *Prefs) FollowRenames(renames []library.Rename) { offsets.Rename(&p.offsets, renames) }

// OwnOffsets returns what the player has set for a song, whose pack has been followed.
func (p *Prefs) OwnOffsets(song *library.Entry) offsets.Own { return offsets.Of(&p.offsets, song) }

// OffsetsInForce returns the player's own, or else what was heard of the song's pack.
func (p *Prefs) OffsetsInForce(song *library.Entry, heard time.Duration) offsets.Own {
	return offsets.InForce(&p.offsets, song, heard)
}

// ChangeOffsets applies a change to the offsets, and again to their file as that is on disk.
func (p *Prefs) ChangeOffsets(change func(*config.Offsets)) {
	change(&p.offsets)
	p.write(func() error { return config.UpdateOffsets(p.Folders.Offsets(), change) })
}
