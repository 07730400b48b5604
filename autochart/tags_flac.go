package autochart

import (
	"bufio"
	"encoding/binary"
	"io"
	"slices"
)

const flacMark = "fLaC"

// splitFLAC returns a FLAC file of nothing but another's comments, and that one's cover. The tags' reader must not
// meet a picture, since it sets aside however many gigabytes a damaged one claims. Any other file has no comments.
func splitFLAC(file io.ReaderAt) (comments, cover []byte) {
	const (
		mostRead                   = 64 << 20
		commentBlock, pictureBlock = 4, 6
		lastBlock                  = 0x80
	)
	blocks := bufio.NewReader(io.NewSectionReader(file, 0, mostRead))
	header := make([]byte, 4)
	if _, err := io.ReadFull(blocks, header); err != nil || string(header) != flacMark {
		return nil, nil
	}
	comments = []byte(flacMark)
	for isLast := false; !isLast; {
		if _, err := io.ReadFull(blocks, header); err != nil {
			break
		}
		isLast = header[0]&lastBlock != 0
		length := int64(binary.BigEndian.Uint32(header) & 0xffffff)
		switch header[0] &^ lastBlock {
		case commentBlock:
			block, _ := io.ReadAll(io.LimitReader(blocks, length)) // its reader finds it cut short
			comments = slices.Concat([]byte(flacMark), []byte{commentBlock | lastBlock}, header[1:], block)
		case pictureBlock:
			block, _ := io.ReadAll(io.LimitReader(blocks, length))
			cover = pictureIn(block)
		default:
			_, _ = blocks.Discard(int(length)) // the next header is then missing
		}
	}
	return comments, cover
}

// pictureIn returns the last of a block's three counted fields: the picture's type, its description and its file.
func pictureIn(block []byte) (field []byte) {
	const countSize = 4
	for _, numbersBefore := range [...]int{4, 0, 16} {
		if len(block) < numbersBefore+countSize {
			return nil
		}
		length := int64(binary.BigEndian.Uint32(block[numbersBefore:]))
		block = block[numbersBefore+countSize:]
		if length > int64(len(block)) {
			return nil
		}
		field = block[:length]
		block = block[length:]
	}
	return field
}
