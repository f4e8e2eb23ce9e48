package myriad.lang.java;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.source.Wording;

/** Conversions, comparisons and arithmetic. */
record Operators(Frame frame) {
  static final String DIFFERENT = "(%s != %s)";
  private static final String EQUAL = "(%s = %s)";
  private static final int LONGEST_SHIFT = 30;
  private static final Map<Tree.Kind, String> ORDERS =
      Map.of(
          Tree.Kind.LESS_THAN,
          "<",
          Tree.Kind.LESS_THAN_EQUAL,
          "<=",
          Tree.Kind.GREATER_THAN,
          ">",
          Tree.Kind.GREATER_THAN_EQUAL,
          ">=",
          Tree.Kind.EQUAL_TO,
          "=",
          Tree.Kind.NOT_EQUAL_TO,
          "!=");
  private static final Set<Long> ENDS =
      Set.of((long) Integer.MIN_VALUE, (long) Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE);

  /** The term for a compile-time constant. */
  Expr constant(Object value, Span place) {
    if (value == null || value instanceof Boolean) {
      return value == null ? Expr.initial(Type.Plain.NULL) : Expr.of((Boolean) value);
    } else if (!(value instanceof Integer || value instanceof Long)) {
      throw Unit.unsupported(
          place, "a constant of type " + Wording.quoted(value.getClass().getSimpleName()));
    }
    long number = ((Number) value).longValue();
    return ENDS.contains(number)
        ? new Expr.Numeral(number, new Type.Integral())
        : Expr.number(number, place);
  }

  /** A value that the program has to hold in one variable. */
  static Expr scalar(Value value, Span place) {
    if (value instanceof Expr term) {
      return term;
    } else if (value instanceof Value.Tuple tuple) {
      throw new Layout.NeedsRecord(tuple.type());
    }
    throw Unit.unsupported(
        place,
        value instanceof Value.Unborn
            ? "a constructor that hands on 'this'"
            : value instanceof Value.Order
                ? "the result of a comparison, unless it is compared with 0"
                : value == Value.Marker.SELF
                    ? "the main object as a value"
                    : "an array or an object of the library as a value");
  }

  /** A value for a variable of some type, boxed or unboxed if need be. */
  Expr convert(Value given, Type type, Span place) {
    Expr value = scalar(given, place);
    if (value.type() == Type.Plain.NULL && type.isNullable()) {
      return Expr.initial(type);
    } else if (value.type() instanceof Type.Integral own && type instanceof Type.Integral other) {
      own.join(other);
      return value;
    } else if (value.type() == Type.Plain.ELEMENT && type instanceof Type.Integral key) {
      return retyped(value, key.asKey(), place);
    } else if (value.type() instanceof Type.Integral key && type == Type.Plain.ELEMENT) {
      key.asKey();
      return retyped(value, type, place);
    } else if (!value.type().equals(type)) {
      throw Unit.unsupported(
          place, "a variable that holds both " + noun(value.type()) + " and " + noun(type));
    }
    return value;
  }

  private static String noun(Type type) {
    return type == Type.Plain.ELEMENT
        ? "elements"
        : type == Type.Plain.NULL ? "null" : "values of type " + Wording.quoted(type.sort());
  }

  /** The lowest key and the null element are one value, so neither may become the other. */
  private Expr retyped(Expr value, Type type, Span place) {
    frame.assume(Translation.Assumption.BETWEEN);
    requireObject(value, place);
    return new Expr.Apply("%s", List.of(value), type);
  }

  /** Throws unless a reference or an element is there. */
  void requireObject(Expr value, Span place) {
    if (!isArgument(value)) {
      Expr none =
          Expr.initial(value.type() instanceof Type.Integral ? Type.Plain.ELEMENT : value.type());
      frame
          .graph()
          .require(value.equals(none) ? Expr.FALSE : Expr.formula(DIFFERENT, value, none), place);
    }
  }

  private static boolean isArgument(Expr value) {
    return value instanceof Expr.Variable variable && variable.role() == Expr.Role.ARGUMENT;
  }

  Expr number(Value value, Span place) {
    return convert(value, new Type.Integral().asNumber(place), place);
  }

  /** Applies an operator that evaluates both its operands. */
  Expr apply(Tree.Kind operator, Value left, Value right, Span place) {
    if (ORDERS.containsKey(operator)) {
      return compare(operator, left, right, place);
    }
    Expr first = scalar(left, place);
    return first.type() == Type.Plain.BOOL
        ? connect(operator, first, convert(right, Type.Plain.BOOL, place), place)
        : calculate(operator, number(first, place), number(right, place), place);
  }

  private Expr compare(Tree.Kind operator, Value left, Value right, Span place) {
    String form = "(%s " + ORDERS.get(operator) + " %s)";
    if (left instanceof Value.Order order
        && right instanceof Expr.Numeral zero
        && zero.value() == 0) {
      return Expr.formula(form, order.left(), order.right());
    }
    Expr first = scalar(left, place);
    Expr second = scalar(right, place);
    if (first instanceof Expr.Numeral one && second instanceof Expr.Numeral other) {
      int sign = Long.compare(one.value(), other.value());
      return Expr.of(
          operator == Tree.Kind.NOT_EQUAL_TO
              ? sign != 0
              : ORDERS.get(operator).contains(sign < 0 ? "<" : sign > 0 ? ">" : "="));
    } else if (operator == Tree.Kind.EQUAL_TO || operator == Tree.Kind.NOT_EQUAL_TO) {
      return operator == Tree.Kind.EQUAL_TO
          ? same(first, second, place)
          : Expr.not(same(first, second, place));
    }
    Type both = new Type.Integral();
    return Expr.formula(form, convert(first, both, place), convert(second, both, place));
  }

  /** Java's {@code ==}. */
  Expr same(Expr first, Expr second, Span place) {
    if (first.type() == Type.Plain.NULL && second.type() != Type.Plain.NULL
        || second.type() instanceof Type.Integral && first.type() == Type.Plain.ELEMENT) {
      return same(second, first, place);
    }
    Expr other = convert(second, first.type(), place);
    noteIdentity(first, other);
    if (first instanceof Expr.Literal && other instanceof Expr.Literal
        || isArgument(first) && other instanceof Expr.Literal) {
      return Expr.of(first.equals(other));
    } else if (first.type() == Type.Plain.BOOL
        && (first instanceof Expr.Literal || other instanceof Expr.Literal)) {
      Expr formula = first instanceof Expr.Literal ? other : first;
      return first.equals(Expr.TRUE) || other.equals(Expr.TRUE) ? formula : Expr.not(formula);
    }
    return Expr.formula(EQUAL, first, other);
  }

  void noteIdentity(Expr first, Expr second) {
    frame.translation().comparesIdentity |=
        first.type() == Type.Plain.ELEMENT
            && !(first instanceof Expr.Literal)
            && !(second instanceof Expr.Literal);
  }

  /** Unlike the connectives of {@code .myr}, these evaluate their right operand. */
  private Expr connect(Tree.Kind operator, Expr left, Expr right, Span place) {
    if (operator == Tree.Kind.XOR) {
      return Expr.not(same(left, right, place));
    }
    return Expr.formula(
        operator == Tree.Kind.AND ? "(%s /\\ %s)" : "(%s \\/ %s)",
        left,
        frame.graph().copy(right, place));
  }

  Expr calculate(Tree.Kind operator, Expr left, Expr right, Span place) {
    return switch (operator) {
      case PLUS -> exact("(%s + %s)", left, right);
      case MINUS -> exact("(%s - %s)", left, right);
      case MULTIPLY -> exact("(%s * %s)", left, right);
      case DIVIDE -> truncating("/", left, right, place);
      case REMAINDER -> truncating("%%", left, right, place);
      case LEFT_SHIFT -> exact("(%s * %s)", left, power(right, place));
      case RIGHT_SHIFT ->
          new Expr.Apply("(%s / %s)", List.of(left, power(right, place)), left.type());
      default -> throw Unit.unsupported(place, "operators on the bits of a number");
    };
  }

  private Expr exact(String form, Expr left, Expr right) {
    frame.assume(Translation.Assumption.NO_OVERFLOW);
    return new Expr.Apply(form, List.of(left, right), left.type());
  }

  private static Expr power(Expr exponent, Span place) {
    if (!(exponent instanceof Expr.Numeral numeral)
        || numeral.value() < 0
        || numeral.value() > LONGEST_SHIFT) {
      throw Unit.unsupported(
          place, "a shift by anything but a constant from 0 to " + LONGEST_SHIFT);
    }
    return Expr.number(1L << numeral.value(), place);
  }

  /** Java rounds towards zero. Euclid's division does that for a dividend that is not negative. */
  private Expr truncating(String operator, Expr left, Expr right, Span place) {
    if (operator.equals("/")) {
      frame.assume(Translation.Assumption.NO_OVERFLOW);
    }
    Expr result =
        frame.graph().temporary(operator.equals("/") ? "quotient" : "remainder", left.type());
    String form =
        "atomic { if %2$s >= 0 then %1$s := %2$s # %3$s; else %1$s := 0 - ((0 - %2$s) # %3$s); endif }"
            .replace("#", operator);
    frame.graph().perform(place, form, result, left, right).target = Optional.of(result);
    return result;
  }
}
