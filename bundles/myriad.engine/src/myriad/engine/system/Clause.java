package myriad.engine.system;

import java.io.Serializable;
import myriad.logic.Term;

/** A formula and the text that it came from. */
public record Clause(Term formula, Span span) implements Serializable {}
