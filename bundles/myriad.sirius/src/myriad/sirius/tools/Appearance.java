package myriad.sirius.tools;

import java.util.List;
import myriad.diagram.picture.Palette;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import myriad.sirius.model.Feature;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.RGB;

/** Java services that style shapes. Sirius asks for each channel of a colour separately. */
public final class Appearance {
  /** A card is a list container whose only row is the card itself, labelled with its body. */
  public List<EObject> rows(EObject card) {
    return Feature.BODY.of(card).isEmpty() ? List.of() : List.of(card);
  }

  public int lineWidth(EObject shape) {
    return (int) Feature.STYLE.of(shape).stroke().width();
  }

  public boolean isDashed(EObject shape) {
    return Feature.STYLE.of(shape).stroke() == Style.Stroke.DASHED;
  }

  public int inkRed(EObject shape) {
    return ink(shape).red;
  }

  public int inkGreen(EObject shape) {
    return ink(shape).green;
  }

  public int inkBlue(EObject shape) {
    return ink(shape).blue;
  }

  public int fillRed(EObject shape) {
    return fill(shape).red;
  }

  public int fillGreen(EObject shape) {
    return fill(shape).green;
  }

  public int fillBlue(EObject shape) {
    return fill(shape).blue;
  }

  private static RGB ink(EObject shape) {
    return channels(Palette.LIGHT.ink(Feature.STYLE.of(shape).tone()));
  }

  private static RGB fill(EObject shape) {
    Style style = Feature.STYLE.of(shape);
    return channels(
        Palette.LIGHT.tint(style.fill() == Style.Fill.TINT ? style.tone() : Tone.PAPER));
  }

  private static RGB channels(int colour) {
    return new RGB(colour >> 16, colour >> 8 & 0xff, colour & 0xff);
  }
}
