package myriad.lang.print;

import java.util.List;
import myriad.engine.result.Linearization;
import myriad.engine.task.Abstraction;
import myriad.lang.Run;

/** Prints the abstractions of a linearizability proof as source text. */
public final class AbstractionSource {
  private AbstractionSource() {}

  /** A line for each. */
  public static List<String> of(Run run, Linearization linearization) {
    TermPrinter printer = TermPrinter.forClaims(run);
    return linearization.abstractions().stream().map(it -> line(it, printer)).toList();
  }

  private static String line(Abstraction abstraction, TermPrinter printer) {
    String name = abstraction.variable().name();
    String head = "abstraction " + name.substring(name.indexOf("::") + 2);
    String item = printer.print(abstraction.item());
    return abstraction
        .index()
        .map(
            it ->
                "%s(%s: %s): %s where %s"
                    .formatted(
                        head,
                        it.name(),
                        it.declared().keyword(),
                        item,
                        printer.print(abstraction.member())))
        .orElse(head + ": " + item);
  }
}
