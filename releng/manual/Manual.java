import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns each Markdown file below a folder into a web page, for the workbench's Help menu. */
public final class Manual {
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), HeadingAnchorExtension.create());

  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <title>Myriad</title>
      <style>
      :root { color-scheme: light dark; }
      body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
      pre { background: #8882; padding: .8rem; overflow-x: auto; }
      table { border-collapse: collapse; }
      td, th { border: 1px solid #8886; padding: .3rem .6rem; }
      img { max-width: 100%; }
      </style>
      """;

  private Manual() {}

  public static void main(String[] arguments) throws IOException {
    Parser parser = Parser.builder().extensions(EXTENSIONS).build();
    HtmlRenderer renderer =
        HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .attributeProviderFactory(
                context ->
                    (node, tag, attributes) ->
                        attributes.computeIfPresent(
                            "href", (key, link) -> link.contains("://") ? link : page(link)))
            .build();
    try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
      for (Path file : files.filter(it -> it.toString().endsWith(".md")).toList()) {
        Files.writeString(
            Path.of(page(file.toString())),
            HEAD + renderer.render(parser.parse(Files.readString(file))));
        Files.delete(file);
      }
    }
  }

  private static String page(String link) {
    return link.replaceFirst("\\.md(?=#|$)", ".html");
  }
}
