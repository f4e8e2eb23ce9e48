package myriad.engine.result;

import java.io.Serializable;
import myriad.engine.system.Span;

/** Something in the sources that is probably not meant, though it changes no status. */
public record Warning(Span span, String message) implements Serializable {}
