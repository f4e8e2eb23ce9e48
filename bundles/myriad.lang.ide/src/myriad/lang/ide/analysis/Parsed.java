package myriad.lang.ide.analysis;

import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic;
import myriad.lang.Diagnostics;
import myriad.lang.model.Document;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.syntax.Parser;

/** The cached parses of one text, strict and lenient. */
final class Parsed {
  private final Source source;
  private final Parser parser;
  private final Diagnostics remarks = new Diagnostics();
  private Document strict;
  private InputError failure;
  private Document repaired;

  Parsed(Source source, Parser parser) {
    this.source = source;
    this.parser = parser;
    try {
      strict = parser.parse(source, remarks);
    } catch (InputError e) {
      failure = e;
    }
  }

  boolean isOf(Source other) {
    return source.dialect() == other.dialect() && source.text().equals(other.text());
  }

  /** Replays the strict parse, with its diagnostics. */
  Document strict(Reporter reporter) {
    for (Diagnostic remark : remarks.all()) {
      if (remark.isError()) {
        reporter.error(remark.span(), remark.message());
      } else {
        reporter.warning(remark.span(), remark.message());
      }
    }
    if (failure != null) {
      throw failure;
    }
    return strict;
  }

  /** The model after error recovery. */
  Document lenient() {
    if (failure != null && repaired == null) {
      repaired = parser.parseLeniently(source, new Diagnostics());
    }
    return failure == null ? strict : repaired;
  }

  Optional<Span> syntaxError() {
    return Optional.ofNullable(failure).map(InputError::span);
  }
}
