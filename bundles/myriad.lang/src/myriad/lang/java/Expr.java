package myriad.lang.java;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.system.Span;

/** A term of the program. As a value, it reads only locals and what never changes. */
sealed interface Expr extends Value {
  Expr TRUE = new Literal("true", Type.Plain.BOOL);
  Expr FALSE = new Literal("false", Type.Plain.BOOL);
  Expr ME = new Literal("me", Type.Plain.THREAD);

  Type type();

  default List<Expr> operands() {
    return List.of();
  }

  /** The same term, with a function applied to each of its operands. */
  default Expr map(UnaryOperator<Expr> function) {
    return this;
  }

  /** Its text, given that of each variable and of {@code me}. */
  String text(Function<Expr, String> names);

  default Stream<Expr> parts() {
    return Stream.concat(Stream.of(this), operands().stream().flatMap(Expr::parts));
  }

  default boolean mentions(Expr other) {
    return parts().anyMatch(other::equals);
  }

  /** Whether it reads through a reference, which may be null. */
  default boolean mayFault() {
    return parts().anyMatch(Field.class::isInstance);
  }

  default Expr replace(Expr old, Expr next) {
    return equals(old) ? next : map(it -> it.replace(old, next));
  }

  static Expr of(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  static Expr number(long value, Span place) {
    return new Numeral(value, new Type.Integral().asNumber(place));
  }

  /** Java's default value. */
  static Expr initial(Type type) {
    return type instanceof Type.Integral integral
        ? new Numeral(0, integral)
        : new Literal(type.initial().orElseThrow(), type);
  }

  static Expr not(Expr formula) {
    if (formula instanceof Apply apply && apply.form().equals(Apply.NOT)) {
      return apply.operands().get(0);
    }
    return formula instanceof Literal ? of(formula.equals(FALSE)) : formula(Apply.NOT, formula);
  }

  static Expr formula(String form, Expr... operands) {
    return new Apply(form, List.of(operands), Type.Plain.BOOL);
  }

  /** A tuple of several terms, or the one. */
  static Expr tuple(List<? extends Expr> parts) {
    return parts.size() == 1
        ? parts.get(0)
        : new Apply(
            "(" + String.join(", ", Collections.nCopies(parts.size(), "%s")) + ")",
            List.copyOf(parts),
            Type.Plain.NULL);
  }

  /** Where a variable lives. */
  enum Role {
    GLOBAL,
    FIELD,
    LOCAL,
    /** A local that holds a part of one Java statement, and that the optimiser may remove. */
    TEMPORARY,
    /** A parameter that the most general client gives an element, and so is never null. */
    ARGUMENT
  }

  /** A variable or a field. */
  record Variable(String name, Type type, Role role) implements Expr {
    @Override
    public String text(Function<Expr, String> names) {
      return names.apply(this);
    }
  }

  /** A constant that is no number. */
  record Literal(String spelling, Type type) implements Expr {
    @Override
    public String text(Function<Expr, String> names) {
      return equals(ME) ? names.apply(this) : spelling;
    }
  }

  /** A number, or one of the two ends of the keys. */
  record Numeral(long value, Type.Integral type) implements Expr {
    @Override
    public String text(Function<Expr, String> names) {
      if (type.isKey()) {
        return value < 0 ? "lowestElem" : "highestElem";
      }
      return value < 0 ? "(" + value + ")" : String.valueOf(value);
    }
  }

  /** A field of a record. */
  record Field(Expr owner, Variable field) implements Expr {
    @Override
    public Type type() {
      return field.type();
    }

    @Override
    public List<Expr> operands() {
      return List.of(owner);
    }

    @Override
    public Expr map(UnaryOperator<Expr> function) {
      return new Field(function.apply(owner), field);
    }

    @Override
    public String text(Function<Expr, String> names) {
      return owner.text(names) + "." + field.name();
    }
  }

  /** An entry of a table. */
  record Entry(Expr table, Expr key) implements Expr {
    @Override
    public Type type() {
      return ((Type.Table) table.type()).entry();
    }

    @Override
    public List<Expr> operands() {
      return List.of(table, key);
    }

    @Override
    public Expr map(UnaryOperator<Expr> function) {
      return new Entry(function.apply(table), function.apply(key));
    }

    @Override
    public String text(Function<Expr, String> names) {
      return table.text(names) + "[" + key.text(names) + "]";
    }
  }

  /** Anything else, as a format for the texts of its operands. */
  record Apply(String form, List<Expr> operands, Type type) implements Expr {
    static final String NOT = "(~%s)";

    @Override
    public Expr map(UnaryOperator<Expr> function) {
      return new Apply(form, operands.stream().map(function).toList(), type);
    }

    @Override
    public String text(Function<Expr, String> names) {
      return form.formatted(operands.stream().map(it -> it.text(names)).toArray());
    }
  }

  /**
   * A new record.
   *
   * @param declared all fields of its type, a list that grows as they are first used
   */
  record Creation(Type.Named type, List<Variable> declared, Map<Variable, Expr> given)
      implements Expr {
    Creation with(Variable field, Expr value) {
      Map<Variable, Expr> more = new LinkedHashMap<>(given);
      more.put(field, value);
      return new Creation(type, declared, more);
    }

    @Override
    public List<Expr> operands() {
      return List.copyOf(given.values());
    }

    @Override
    public Expr map(UnaryOperator<Expr> function) {
      Map<Variable, Expr> mapped = new LinkedHashMap<>(given);
      mapped.replaceAll((field, value) -> function.apply(value));
      return new Creation(type, declared, mapped);
    }

    @Override
    public String text(Function<Expr, String> names) {
      return declared.stream()
          .flatMap(
              field ->
                  Optional.ofNullable(given.get(field))
                      .map(it -> it.text(names))
                      .or(() -> field.type().initial())
                      .map(it -> field.name() + ": " + it)
                      .stream())
          .collect(Collectors.joining(", ", "new " + type.sort() + "(", ")"));
    }
  }
}
