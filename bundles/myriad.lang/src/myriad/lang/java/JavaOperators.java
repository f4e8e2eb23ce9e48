package myriad.lang.java;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.source.Wording;

/** Conversions, comparisons and arithmetic. */
record JavaOperators(CallFrame frame) {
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
  JavaTerm constant(Object value, Span place) {
    if (value == null || value instanceof Boolean) {
      return value == null ? JavaTerm.initial(JavaType.Plain.NULL) : JavaTerm.of((Boolean) value);
    } else if (!(value instanceof Integer || value instanceof Long)) {
      throw Unit.unsupported(
          place, "a constant of type " + Wording.quoted(value.getClass().getSimpleName()));
    }
    long number = ((Number) value).longValue();
    return ENDS.contains(number)
        ? new JavaTerm.Numeral(number, frame.layout().keys().sentinel(number, place))
        : JavaTerm.number(number, place);
  }

  /** A value that the program has to hold in one variable. */
  static JavaTerm scalar(JavaValue value, Span place) {
    if (value instanceof JavaTerm term) {
      return term;
    } else if (value instanceof JavaValue.Tuple tuple) {
      throw new ClassLayout.NeedsRecord(tuple.type());
    }
    throw Unit.unsupported(
        place,
        value instanceof JavaValue.Unborn
            ? "a constructor that hands on 'this'"
            : value instanceof JavaValue.Order
                ? "the result of a comparison, unless it is compared with 0"
                : value == JavaValue.Marker.SELF
                    ? "the main object as a value"
                    : "an array or an object of the library as a value");
  }

  /** A value for a variable of some type, boxed or unboxed if need be. */
  JavaTerm convert(JavaValue given, JavaType type, Span place) {
    JavaTerm value = scalar(given, place);
    if (value.type() == JavaType.Plain.NULL && type.isNullable()) {
      return JavaTerm.initial(type);
    } else if (value.type() instanceof JavaType.Integral own
        && type instanceof JavaType.Integral other) {
      own.join(other);
      return value;
    } else if (value.type() == JavaType.Plain.ELEMENT && type instanceof JavaType.Integral key) {
      frame.layout().keys().noteValueRead();
      frame.translation().equalityMatters = true;
      return retyped(value, key.asKey(), place);
    } else if (value.type() instanceof JavaType.Integral key && type == JavaType.Plain.ELEMENT) {
      if (value instanceof JavaTerm.Numeral end && ENDS.contains(end.value()) && end.value() < 0) {
        throw Unit.unsupported(place, "MIN_VALUE as an element");
      }
      key.asKey();
      frame.layout().keys().noteBoxing(place);
      return retyped(value, type, place);
    } else if (!value.type().equals(type)) {
      throw Unit.unsupported(
          place, "a variable that holds both " + noun(value.type()) + " and " + noun(type));
    }
    return value;
  }

  private static String noun(JavaType type) {
    return type == JavaType.Plain.ELEMENT
        ? "elements"
        : type == JavaType.Plain.NULL ? "null" : "values of type " + Wording.quoted(type.sort());
  }

  /** The hash code of an element stands for the element itself. */
  JavaTerm hashCodeOf(JavaTerm element, Span place) {
    frame.assume(Translation.Assumption.HASHES);
    frame.layout().keys().noteHashing(place);
    return retyped(element, new JavaType.Integral().asKey(), place);
  }

  /** The lowest key and the null element are one value, so neither may become the other. */
  private JavaTerm retyped(JavaTerm value, JavaType type, Span place) {
    frame.assume(Translation.Assumption.BETWEEN);
    requireObject(value, place);
    return new JavaTerm.Apply("%s", List.of(value), type);
  }

  /** Throws unless a reference or an element is there. */
  void requireObject(JavaTerm value, Span place) {
    if (!isArgument(value)) {
      JavaTerm none =
          JavaTerm.initial(
              value.type() instanceof JavaType.Integral ? JavaType.Plain.ELEMENT : value.type());
      frame
          .graph()
          .require(
              value.equals(none) ? JavaTerm.FALSE : JavaTerm.formula(DIFFERENT, value, none),
              place);
    }
  }

  /** Whether it is an element or a key that the most general client gives, and so is not null. */
  private static boolean isArgument(JavaTerm value) {
    return value instanceof JavaTerm.Variable variable
        && variable.role() == JavaTerm.Role.ARGUMENT
        && (value.type() == JavaType.Plain.ELEMENT || value.type() instanceof JavaType.Integral);
  }

  JavaTerm number(JavaValue value, Span place) {
    return convert(value, new JavaType.Integral().asNumber(place), place);
  }

  /** Applies an operator that evaluates both its operands. */
  JavaTerm apply(Tree.Kind operator, JavaValue left, JavaValue right, Span place) {
    if (ORDERS.containsKey(operator)) {
      return compare(operator, left, right, place);
    }
    JavaTerm first = scalar(left, place);
    return first.type() == JavaType.Plain.BOOL
        ? connect(operator, first, convert(right, JavaType.Plain.BOOL, place), place)
        : calculate(operator, number(first, place), number(right, place), place);
  }

  private JavaTerm compare(Tree.Kind operator, JavaValue left, JavaValue right, Span place) {
    String form = "(%s " + ORDERS.get(operator) + " %s)";
    if (left instanceof JavaValue.Order order
        && right instanceof JavaTerm.Numeral zero
        && zero.value() == 0) {
      return JavaTerm.formula(form, order.left(), order.right());
    }
    JavaTerm first = scalar(left, place);
    JavaTerm second = scalar(right, place);
    if (first instanceof JavaTerm.Numeral one && second instanceof JavaTerm.Numeral other) {
      int sign = Long.compare(one.value(), other.value());
      return JavaTerm.of(
          operator == Tree.Kind.NOT_EQUAL_TO
              ? sign != 0
              : ORDERS.get(operator).contains(sign < 0 ? "<" : sign > 0 ? ">" : "="));
    } else if (operator == Tree.Kind.EQUAL_TO || operator == Tree.Kind.NOT_EQUAL_TO) {
      return operator == Tree.Kind.EQUAL_TO
          ? same(first, second, place)
          : JavaTerm.not(same(first, second, place));
    }
    JavaType both = new JavaType.Integral();
    return JavaTerm.formula(form, convert(first, both, place), convert(second, both, place));
  }

  /** Java's {@code ==}. */
  JavaTerm same(JavaTerm first, JavaTerm second, Span place) {
    if (first.type() == JavaType.Plain.NULL && second.type() != JavaType.Plain.NULL
        || second.type() instanceof JavaType.Integral && first.type() == JavaType.Plain.ELEMENT) {
      return same(second, first, place);
    }
    JavaTerm other = convert(second, first.type(), place);
    noteIdentity(first, other);
    if (first instanceof JavaTerm.Literal && other instanceof JavaTerm.Literal
        || isArgument(first) && other instanceof JavaTerm.Literal) {
      return JavaTerm.of(first.equals(other));
    } else if (first.type() == JavaType.Plain.BOOL
        && (first instanceof JavaTerm.Literal || other instanceof JavaTerm.Literal)) {
      JavaTerm formula = first instanceof JavaTerm.Literal ? other : first;
      return first.equals(JavaTerm.TRUE) || other.equals(JavaTerm.TRUE)
          ? formula
          : JavaTerm.not(formula);
    }
    return JavaTerm.formula(EQUAL, first, other);
  }

  void noteIdentity(JavaTerm first, JavaTerm second) {
    frame.translation().comparesIdentity |=
        first.type() == JavaType.Plain.ELEMENT
            && !(first instanceof JavaTerm.Literal)
            && !(second instanceof JavaTerm.Literal);
  }

  /** Unlike the connectives of {@code .myr}, these evaluate their right operand. */
  private JavaTerm connect(Tree.Kind operator, JavaTerm left, JavaTerm right, Span place) {
    if (operator == Tree.Kind.XOR) {
      return JavaTerm.not(same(left, right, place));
    }
    return JavaTerm.formula(
        operator == Tree.Kind.AND ? "(%s /\\ %s)" : "(%s \\/ %s)",
        left,
        frame.graph().copy(right, place));
  }

  JavaTerm calculate(Tree.Kind operator, JavaTerm left, JavaTerm right, Span place) {
    return switch (operator) {
      case PLUS -> exact("(%s + %s)", left, right);
      case MINUS -> exact("(%s - %s)", left, right);
      case MULTIPLY -> exact("(%s * %s)", left, right);
      case DIVIDE -> truncating("/", left, right, place);
      case REMAINDER -> truncating("%%", left, right, place);
      case LEFT_SHIFT -> exact("(%s * %s)", left, power(right, place));
      case RIGHT_SHIFT ->
          new JavaTerm.Apply("(%s / %s)", List.of(left, power(right, place)), left.type());
      default -> throw Unit.unsupported(place, "operators on the bits of a number");
    };
  }

  private JavaTerm exact(String form, JavaTerm left, JavaTerm right) {
    frame.assume(Translation.Assumption.NO_OVERFLOW);
    return new JavaTerm.Apply(form, List.of(left, right), left.type());
  }

  private static JavaTerm power(JavaTerm exponent, Span place) {
    if (!(exponent instanceof JavaTerm.Numeral numeral)
        || numeral.value() < 0
        || numeral.value() > LONGEST_SHIFT) {
      throw Unit.unsupported(
          place, "a shift by anything but a constant from 0 to " + LONGEST_SHIFT);
    }
    return JavaTerm.number(1L << numeral.value(), place);
  }

  /** Java rounds towards zero. Euclid's division does that for a dividend that is not negative. */
  private JavaTerm truncating(String operator, JavaTerm left, JavaTerm right, Span place) {
    if (operator.equals("/")) {
      frame.assume(Translation.Assumption.NO_OVERFLOW);
    }
    JavaTerm result =
        frame.graph().temporary(operator.equals("/") ? "quotient" : "remainder", left.type());
    String form =
        "atomic { if %2$s >= 0 then %1$s := %2$s # %3$s; else %1$s := 0 - ((0 - %2$s) # %3$s); endif }"
            .replace("#", operator);
    frame.graph().perform(place, form, result, left, right).target = Optional.of(result);
    return result;
  }
}
