package myriad.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import myriad.cli.Arguments.Option;

/** The options of {@code verify} that write the results to a file. */
final class FileOptions {
  private final Arguments arguments;
  private final Option<Path> report;
  private final Option<Path> sarif;

  FileOptions(Arguments arguments) {
    this.arguments = arguments;
    report = arguments.path("--report", "FILE.html", "Write the results there, with pictures.");
    sarif = arguments.path("--sarif", "FILE", "Write the findings there, as SARIF 2.1.0.");
  }

  /** The requested files. One that cannot be written is a usage error. */
  List<ResultFile> files() {
    List<ResultFile> files = new ArrayList<>();
    if (report.value().isPresent()) {
      files.add(new ResultFile(arguments, report, HtmlReport::of));
    }
    if (sarif.value().isPresent()) {
      files.add(new ResultFile(arguments, sarif, Sarif::of));
    }
    return files;
  }
}
