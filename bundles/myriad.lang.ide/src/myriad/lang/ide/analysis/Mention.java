package myriad.lang.ide.analysis;

import myriad.engine.system.Span;
import myriad.lang.source.Definition;

/** An occurrence of a name, and the definition that it resolves to. */
public record Mention(Span span, Definition<?> definition) {
  public Position position() {
    return Position.of(span);
  }

  public Position target() {
    return Position.of(definition.span());
  }

  public boolean defines() {
    return position().equals(target());
  }
}
