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
sealed interface JavaTerm extends JavaValue {
  JavaTerm TRUE = new Literal("true", JavaType.Plain.BOOL);
  JavaTerm FALSE = new Literal("false", JavaType.Plain.BOOL);
  JavaTerm ME = new Literal("me", JavaType.Plain.THREAD);

  JavaType type();

  default List<JavaTerm> operands() {
    return List.of();
  }

  /** The same term, with a function applied to each of its operands. */
  default JavaTerm map(UnaryOperator<JavaTerm> function) {
    return this;
  }

  /** Its text, given that of each variable and of {@code me}. */
  String text(Function<JavaTerm, String> names);

  default Stream<JavaTerm> parts() {
    return Stream.concat(Stream.of(this), operands().stream().flatMap(JavaTerm::parts));
  }

  default boolean mentions(JavaTerm other) {
    return parts().anyMatch(other::equals);
  }

  /** Whether it reads through a reference, which may be null. */
  default boolean mayFault() {
    return parts().anyMatch(Field.class::isInstance);
  }

  default JavaTerm replace(JavaTerm old, JavaTerm next) {
    return equals(old) ? next : map(it -> it.replace(old, next));
  }

  static JavaTerm of(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  static JavaTerm number(long value, Span place) {
    return new Numeral(value, new JavaType.Integral().asNumber(place));
  }

  /** Java's default value. */
  static JavaTerm initial(JavaType type) {
    return type instanceof JavaType.Integral integral
        ? new Numeral(0, integral)
        : new Literal(type.initial().orElseThrow(), type);
  }

  static JavaTerm not(JavaTerm formula) {
    if (formula instanceof Apply apply && apply.form().equals(Apply.NOT)) {
      return apply.operands().get(0);
    }
    return formula instanceof Literal ? of(formula.equals(FALSE)) : formula(Apply.NOT, formula);
  }

  static JavaTerm formula(String form, JavaTerm... operands) {
    return new Apply(form, List.of(operands), JavaType.Plain.BOOL);
  }

  /** A tuple of several terms, or the one. */
  static JavaTerm tuple(List<? extends JavaTerm> parts) {
    return parts.size() == 1
        ? parts.get(0)
        : new Apply(
            "(" + String.join(", ", Collections.nCopies(parts.size(), "%s")) + ")",
            List.copyOf(parts),
            JavaType.Plain.NULL);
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
  record Variable(String name, JavaType type, Role role) implements JavaTerm {
    @Override
    public String text(Function<JavaTerm, String> names) {
      return names.apply(this);
    }
  }

  /** A constant that is no number. */
  record Literal(String spelling, JavaType type) implements JavaTerm {
    @Override
    public String text(Function<JavaTerm, String> names) {
      return equals(ME) ? names.apply(this) : spelling;
    }
  }

  /** A number, or one of the two ends of the keys. */
  record Numeral(long value, JavaType.Integral type) implements JavaTerm {
    @Override
    public String text(Function<JavaTerm, String> names) {
      if (type.isKey()) {
        return value < 0 ? "lowestElem" : "highestElem";
      }
      return value < 0 ? "(" + value + ")" : String.valueOf(value);
    }
  }

  /** A field of a record. */
  record Field(JavaTerm owner, Variable field) implements JavaTerm {
    @Override
    public JavaType type() {
      return field.type();
    }

    @Override
    public List<JavaTerm> operands() {
      return List.of(owner);
    }

    @Override
    public JavaTerm map(UnaryOperator<JavaTerm> function) {
      return new Field(function.apply(owner), field);
    }

    @Override
    public String text(Function<JavaTerm, String> names) {
      return owner.text(names) + "." + field.name();
    }
  }

  /** An entry of a table. */
  record Entry(JavaTerm table, JavaTerm key) implements JavaTerm {
    @Override
    public JavaType type() {
      return ((JavaType.Table) table.type()).entry();
    }

    @Override
    public List<JavaTerm> operands() {
      return List.of(table, key);
    }

    @Override
    public JavaTerm map(UnaryOperator<JavaTerm> function) {
      return new Entry(function.apply(table), function.apply(key));
    }

    @Override
    public String text(Function<JavaTerm, String> names) {
      return table.text(names) + "[" + key.text(names) + "]";
    }
  }

  /** Anything else, as a format for the texts of its operands. */
  record Apply(String form, List<JavaTerm> operands, JavaType type) implements JavaTerm {
    static final String NOT = "(~%s)";

    @Override
    public JavaTerm map(UnaryOperator<JavaTerm> function) {
      return new Apply(form, operands.stream().map(function).toList(), type);
    }

    @Override
    public String text(Function<JavaTerm, String> names) {
      return form.formatted(operands.stream().map(it -> it.text(names)).toArray());
    }
  }

  /**
   * A new record.
   *
   * @param declared all fields of its type, a list that grows as they are first used
   */
  record Creation(JavaType.Named type, List<Variable> declared, Map<Variable, JavaTerm> given)
      implements JavaTerm {
    Creation with(Variable field, JavaTerm value) {
      Map<Variable, JavaTerm> more = new LinkedHashMap<>(given);
      more.put(field, value);
      return new Creation(type, declared, more);
    }

    @Override
    public List<JavaTerm> operands() {
      return List.copyOf(given.values());
    }

    @Override
    public JavaTerm map(UnaryOperator<JavaTerm> function) {
      Map<Variable, JavaTerm> mapped = new LinkedHashMap<>(given);
      mapped.replaceAll((field, value) -> function.apply(value));
      return new Creation(type, declared, mapped);
    }

    @Override
    public String text(Function<JavaTerm, String> names) {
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
