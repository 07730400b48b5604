package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"math/bits"
	"slices"

	"footwork/timing"
)

// Why stored data can be refused.
var (
	ErrDamaged = errors.New("it is damaged")
	ErrNewer   = errors.New("it was written by a newer Footwork")
)

// version follows each format's magic word. A change of layout or of meaning takes a new one, and
// the old ones stay readable.
type version uint8

const firstVersion version = 1

// Limits, which docs/reference/scores.md states.
const (
	maxEntries = 20_000_000 // of any list
	maxText    = 1 << 12
)

// coder writes or reads, so that one function describes a layout for both. Writing changes nothing
// that it is pointed at, and checks what reading checks: all that is written can be read.
type coder struct {
	reading bool
	data    []byte // This has been written so far, or is left to read.
	err     error
}

// encode frames a layout with a magic word, the version and a checksum.
func encode(magic string, v version, layout func(*coder)) ([]byte, error) {
	c := coder{data: append([]byte(magic), byte(v))}
	layout(&c)
	if c.err != nil {
		return nil, c.err
	}
	return binary.LittleEndian.AppendUint32(c.data, crc32.ChecksumIEEE(c.data)), nil
}

// decode returns the version that data was written in.
func decode(magic string, newest version, data []byte, layout func(*coder)) (version, error) {
	end := len(data) - crc32.Size
	switch {
	case end <= len(magic) || !bytes.HasPrefix(data, []byte(magic)):
		return 0, ErrDamaged
	case version(data[len(magic)]) > newest:
		return 0, ErrNewer
	case binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]):
		return 0, ErrDamaged
	}
	v := version(data[len(magic)])
	c := coder{reading: true, data: data[len(magic)+1 : end]}
	c.require(v >= firstVersion, "version")
	layout(&c)
	c.require(len(c.data) == 0, "length")
	return v, c.err
}

func (c *coder) require(valid bool, what string) {
	if !valid && c.err == nil {
		c.err = fmt.Errorf("%w: impossible %s", ErrDamaged, what)
		c.data = nil
	}
}

func (c *coder) word(value uint64) uint64 {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, value)
		return value
	}
	value, size := binary.Uvarint(c.data)
	c.data = c.data[max(size, 0):]
	c.require(size > 0, "length")
	return value
}

func set[T any](c *coder, field *T, value T) {
	if c.reading {
		*field = value
	}
}

func unsigned[T ~uint8 | ~uint16 | ~uint64](c *coder, field *T) {
	value := c.word(uint64(*field))
	c.require(uint64(T(value)) == value, "number")
	set(c, field, T(value))
}

func signed[T ~int | ~int64](c *coder, field *T) {
	zigzag := c.word(uint64(*field)<<1 ^ uint64(int64(*field)>>63))
	set(c, field, T(zigzag>>1^-(zigzag&1)))
}

// float is exact. Its bytes are reversed, which makes round numbers short.
func float[T ~float64](c *coder, field *T) {
	value := math.Float64frombits(bits.ReverseBytes64(c.word(bits.ReverseBytes64(math.Float64bits(float64(*field))))))
	c.require(!math.IsNaN(value) && !math.IsInf(value, 0), "number")
	set(c, field, T(value))
}

func boolean(c *coder, field *bool) {
	var bit uint64
	if *field {
		bit = 1
	}
	set(c, field, c.word(bit) != 0)
}

func text[T ~string](c *coder, field *T) {
	letters := []byte(*field)
	list(c, &letters, maxText, unsigned)
	set(c, field, T(letters))
}

// moment is stored as its distance from the one before, which it then replaces.
func moment(c *coder, field, previous *timing.SongTime) {
	step := *field - *previous
	signed(c, &step)
	*previous += step
	c.require(-timing.Forever <= *previous && *previous <= timing.Forever, "time")
	set(c, field, *previous)
}

// list makes room for no more entries than there are bytes left, so a false count gains nothing.
func list[T any](c *coder, field *[]T, limit int, entry func(*coder, *T)) {
	count := c.word(uint64(len(*field)))
	c.require(count <= uint64(limit), "count")
	set(c, field, nil)
	if c.reading && c.err == nil {
		*field = slices.Grow(*field, min(int(count), len(c.data)))
	}
	for i := uint64(0); i < count && c.err == nil; i++ {
		if c.reading {
			*field = append(*field, *new(T))
		}
		entry(c, &(*field)[i])
	}
}
