package myriad.ui.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import myriad.diagram.picture.Palette;
import myriad.diagram.picture.Picture;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Svg;
import myriad.diagram.picture.Tone;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Display;

/** The kinds of file that a picture is exported as. They are light, to suit a printed page. */
public enum PictureFormat {
  SVG,
  PNG;

  /** Sharp on a high-DPI screen. */
  private static final double PNG_ZOOM = 2;

  private static final double LONGEST_PNG_SIDE = 8000;

  public String extension() {
    return "." + name().toLowerCase(Locale.ROOT);
  }

  /** Writes a file. Call it on the UI thread. */
  public void save(Picture picture, Path file) throws IOException {
    Files.write(
        file, this == SVG ? Svg.document(picture, Palette.LIGHT).getBytes(UTF_8) : png(picture));
  }

  private static byte[] png(Picture picture) {
    double zoom =
        Math.min(PNG_ZOOM, LONGEST_PNG_SIDE / Math.max(picture.width(), picture.height()));
    Image image =
        new Image(
            Display.getCurrent(), (int) (picture.width() * zoom), (int) (picture.height() * zoom));
    GC gc = new GC(image);
    ResourceManager fonts = new LocalResourceManager(JFaceResources.getResources());
    Colours colours = new Colours(Palette.LIGHT);
    gc.setBackground(colours.ink(Tone.PAPER));
    gc.fillRectangle(image.getBounds());
    picture.paint(new Painter(gc, fonts, colours, new Point(0, 0), zoom));
    gc.dispose();
    fonts.dispose();
    ImageLoader loader = new ImageLoader();
    loader.data = new ImageData[] {image.getImageData()};
    image.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    loader.save(bytes, SWT.IMAGE_PNG);
    return bytes.toByteArray();
  }
}
