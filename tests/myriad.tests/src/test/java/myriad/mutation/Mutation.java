package myriad.mutation;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.system.Span;

/** A small change to a text. Its edits do not overlap. */
record Mutation(Kind kind, List<Edit> edits) {
  enum Kind {
    DROP_LOCK,
    DROP_STATEMENT,
    SWAP_STATEMENTS,
    SPLIT_BLOCK,
    FLIP_TEST,
    DROP_OPERAND,
    CHANGE_OPERATOR,
    CHANGE_CONSTANT,
    CHANGE_VARIABLE,
    MOVE_POINTER,
    CHANGE_RESULT,
    RETURN_EARLY,
    CHANGE_START,
    CHANGE_CLAIM,
    CHANGE_DIAGRAM,
    CHANGE_DIAGRAM_AND_PROGRAM;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  record Edit(Span span, String replacement) {
    @Override
    public String toString() {
      String now = replacement.replaceAll("\\s+", " ");
      return "%s:%s `%s` to `%s`".formatted(span.line(), span.column(), span.text(), now);
    }
  }

  static Mutation of(Kind kind, Span span, String replacement) {
    return new Mutation(kind, List.of(new Edit(span, replacement)));
  }

  Mutation as(Kind other) {
    return new Mutation(other, edits);
  }

  Mutation and(Mutation other) {
    return new Mutation(kind, Stream.concat(edits.stream(), other.edits.stream()).toList());
  }

  String applyTo(String text) {
    StringBuilder changed = new StringBuilder(text);
    Comparator<Edit> lastFirst = Comparator.comparingInt(edit -> -edit.span().offset());
    for (Edit edit : edits.stream().sorted(lastFirst).toList()) {
      int start = edit.span().offset();
      changed.replace(start, start + edit.span().length(), edit.replacement());
    }
    return changed.toString();
  }

  @Override
  public String toString() {
    return edits.stream().map(Edit::toString).collect(Collectors.joining(", ", kind + ", ", ""));
  }
}
