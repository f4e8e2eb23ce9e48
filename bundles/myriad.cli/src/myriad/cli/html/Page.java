package myriad.cli.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import myriad.diagram.picture.Palette;
import myriad.diagram.picture.Svg;

/** A self-contained HTML document. Its content security policy forbids every request. */
public final class Page {
  private static final String TEMPLATE =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>%s</title>
      <style>
      :root { color-scheme: light; %s }
      :root.dark { color-scheme: dark; %s }
      %s</style>
      </head>
      <body>
      <button id="theme" type="button">Light or dark</button>
      %s
      <script>
      %s</script>
      </body>
      </html>
      """;

  private Page() {}

  public static String of(String title, Html body) {
    return TEMPLATE.formatted(
        Html.text(title),
        Svg.variables(Palette.LIGHT),
        Svg.variables(Palette.DARK),
        resource("report.css"),
        body,
        resource("report.js"));
  }

  private static String resource(String name) {
    try {
      return Resources.toString(Page.class.getResource(name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
