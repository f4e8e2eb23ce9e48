package myriad.cli;

import java.util.function.Supplier;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.task.Options;
import myriad.lang.Frontend;

/**
 * The services that commands use. The verifier and the front end are slow to start, so they are
 * supplied lazily. Whoever supplies the verifier closes it.
 *
 * @param solver decides formulas that come without a program
 * @param defaults the options that hold unless a command line gives others
 */
public record Services(
    Supplier<Verifier> verifier,
    Supplier<LocalVerifier> solver,
    Supplier<Frontend> frontend,
    Options defaults) {}
