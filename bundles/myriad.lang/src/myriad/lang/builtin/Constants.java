package myriad.lang.builtin;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/** The built-in constants. */
public final class Constants {
  private static final Map<String, Term> TABLE =
      Map.ofEntries(
          entry("true", Terms.TRUE),
          entry("false", Terms.FALSE),
          entry("null", Terms.NULL),
          entry("me", Terms.ME),
          entry("heap", Terms.HEAP),
          entry("error", Terms.apply(Op.ERROR_CELL)),
          entry("lowestElem", Terms.apply(Op.LOWEST)),
          entry("highestElem", Terms.apply(Op.HIGHEST)),
          entry("T", Terms.apply(Op.MARKED)),
          entry("F", Terms.apply(Op.UNMARKED)),
          entry("epsilon", Terms.apply(Op.EMPTY_PATH)),
          entry("empty", Terms.empty(Sort.ADDR_SET)),
          entry("tempty", Terms.empty(Sort.TID_SET)),
          entry("iempty", Terms.empty(Sort.INT_SET)),
          entry("eempty", Terms.empty(Sort.ELEM_SET)),
          entry("mrempty", Terms.empty(Sort.SLOT_SET)),
          entry("spempty", Terms.empty(Sort.PAIR_SET)));

  private Constants() {}

  public static Optional<Term> named(String name) {
    return Optional.ofNullable(TABLE.get(name));
  }

  public static Set<String> names() {
    return TABLE.keySet();
  }
}
