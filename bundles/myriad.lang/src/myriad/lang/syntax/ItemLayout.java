package myriad.lang.syntax;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.model.Item;
import myriad.lang.source.Connectives;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;

/**
 * Checks that the items of an invariant look like items. Nothing separates them, so a forgotten or
 * foreign operator silently makes two claims of one.
 */
record ItemLayout(boolean leap, Reporter reporter) {
  void check(List<Item> items) {
    Set<Span> operators = new LinkedHashSet<>();
    for (int i = 1; !leap && i < items.size(); i++) {
      if (Spans.shareLine(items.get(i - 1), items.get(i))) {
        operatorsBetween(items.get(i - 1), items.get(i)).forEach(operators::add);
      }
    }
    for (Span operator : operators) {
      String right = Connectives.symbol(operator.text()).orElse("!=");
      reporter.error(operator, Wording.respelling(operator, right));
    }
    for (int i = 1; i < items.size(); i++) {
      Item previous = items.get(i - 1);
      Item item = items.get(i);
      boolean explained =
          !operators.isEmpty() && operatorsBetween(previous, item).anyMatch(operators::contains);
      if (item.getName() == null && !explained) {
        checkStart(previous, item);
      }
    }
  }

  /** The operators of other languages that parse as the end of an item or the start of the next. */
  private static Stream<Span> operatorsBetween(Item previous, Item item) {
    Span last = Spans.lastToken(previous);
    Span first = Spans.firstToken(item);
    return Stream.concat(
        Stream.of(last).filter(word -> Connectives.symbol(word.text()).isPresent()),
        Stream.of(first).filter(it -> Connectives.isInfix(it.text()) || it.text().equals("<>")));
  }

  private void checkStart(Item previous, Item item) {
    if (Spans.shareLine(previous, item)) {
      String message = "this starts a new claim in the middle of a line; is an operator missing?";
      if (leap) {
        reporter.warning(Spans.of(item), message);
      } else {
        reporter.error(Spans.of(item), message);
      }
    } else if (!leap && Spans.indentation(item) > Spans.indentation(previous.getFormula())) {
      reporter.warning(
          Spans.of(item),
          "this is a claim of its own, though it is indented like a part of the one before");
    }
  }
}
