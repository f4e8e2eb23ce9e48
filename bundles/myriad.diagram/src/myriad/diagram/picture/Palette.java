package myriad.diagram.picture;

/** The colours of the tones, each as {@code 0xRRGGBB}. */
public enum Palette {
  LIGHT,
  DARK;

  /** The colour of lines, text and solid fills. */
  public int ink(Tone tone) {
    return switch (tone) {
      case PAPER -> either(0xffffff, 0x1e2126);
      case PLAIN -> either(0x252b35, 0xdfe3ea);
      case MUTED -> either(0x66707f, 0x99a2b0);
      case FAINT -> either(0xcdd3db, 0x464d58);
      case CHANGED -> either(0xbf5000, 0xffa94d);
      case GOOD -> either(0x1a7a38, 0x62cf7c);
      case BAD -> either(0xc9252f, 0xff8078);
      case UNKNOWN -> either(0x8f6400, 0xe2bb4b);
      case BLUE -> either(0x1b62c9, 0x74b2ff);
      case PURPLE -> either(0x7c44cc, 0xc39fff);
      case TEAL -> either(0x08777d, 0x4fd0cf);
      case PINK -> either(0xb72f80, 0xf892c8);
      case OLIVE -> either(0x5f7300, 0xb5cc55);
    };
  }

  /** A pale background of the tone, on which its ink and plain text are both legible. */
  public int tint(Tone tone) {
    double share = tone == Tone.FAINT ? 0.25 : this == LIGHT ? 0.11 : 0.17;
    int colour = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int paper = ink(Tone.PAPER) >> shift & 0xff;
      int ink = ink(tone) >> shift & 0xff;
      colour |= (int) Math.round(paper + (ink - paper) * share) << shift;
    }
    return colour;
  }

  private int either(int light, int dark) {
    return this == LIGHT ? light : dark;
  }
}
