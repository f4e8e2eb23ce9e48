package myriad.cli;

import myriad.engine.LocalVerifier;
import myriad.engine.task.Options;
import myriad.lang.Frontend;

/** The entry point of the process that {@code ./myriad} starts. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // picocli would load these modules only to offer types that no option has.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    Services services =
        new Services(LocalVerifier::new, LocalVerifier::new, Frontend::new, Options.defaults());
    // Exiting ends the solver's threads too, without waiting for one that is stuck.
    System.exit(new Application(services, Terminal.ofProcess()).run(arguments));
  }
}
