package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import java.math.BigInteger;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.builtin.Sorts;
import myriad.lang.model.Constant;
import myriad.lang.model.Document;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Reference;
import myriad.lang.model.TypeDefinition;
import myriad.lang.source.Connectives;
import myriad.lang.source.Definition;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** The enumerations and bounded integers that the files of a run declare. */
public final class Types {
  private final Namespace<Subrange> types;
  private final Namespace<Subrange> constants;

  Types(Reporter reporter) {
    types = new Namespace<>("type", reporter);
    constants = new Namespace<>("constant", reporter);
  }

  Subrange declare(TypeDefinition definition) {
    String name = definition.getName();
    if (Sorts.named(name).isPresent()) {
      throw new InputError(
          Spans.name(definition), quoted(name) + " is built in and cannot be declared");
    }
    Subrange type =
        definition.getConstants().isEmpty()
            ? bounded(definition)
            : Subrange.enumeration(
                name, definition.getConstants().stream().map(Constant::getName).toList());
    types.define(name, Spans.name(definition), type);
    for (Constant constant : definition.getConstants()) {
      constants.define(constant.getName(), Symbol.nameOf(constant, constant.getName()), type);
    }
    return type;
  }

  private static Subrange bounded(TypeDefinition definition) {
    int low = bound(definition, Literals.TYPE_DEFINITION__LOW);
    int high = bound(definition, Literals.TYPE_DEFINITION__HIGH);
    if (high < low) {
      throw new InputError(
          definition, "the type has no values, since " + high + " is less than " + low);
    }
    return new Subrange(definition.getName(), low, high, List.of());
  }

  private static int bound(TypeDefinition definition, EAttribute attribute) {
    Span span = Spans.of(definition, attribute);
    BigInteger value = new BigInteger(span.text().replace(" ", ""));
    if (value.bitLength() >= Integer.SIZE) {
      throw new InputError(span, "a bound must fit in 32 bits; use 'int' for larger numbers");
    }
    return value.intValue();
  }

  /** The enumeration that has a constant of this name. */
  public Optional<Subrange> ofConstant(String name) {
    return constants.find(name);
  }

  /** The value of a constant, if a name is one. */
  public Optional<Term> constant(Reference name) {
    if (constants.find(name.getName()).isEmpty()) {
      return Optional.empty();
    }
    Subrange type = constants.resolve(name.getName(), () -> Spans.name(name));
    return Optional.of(Terms.number(type.names().indexOf(name.getName())));
  }

  public Collection<Definition<Subrange>> constants() {
    return constants.definitions();
  }

  public Set<String> constantNames() {
    return constants.names();
  }

  /** A variable of the sort or type that an attribute names. */
  Variable variable(
      Variable.Kind kind, String procedure, String name, EObject element, EAttribute attribute) {
    String written = (String) element.eGet(attribute);
    boolean isPlace =
        element.eContainer() instanceof Document file && file.isNet() && written.equals("place");
    Optional<Sort> sort = isPlace ? Optional.of(Sort.INT) : Sorts.named(written);
    if (sort.isPresent()) {
      return new Variable(kind, procedure, name, sort.get());
    }
    Optional<Subrange> type = types.find(written, () -> Spans.of(element, attribute));
    if (type.isEmpty() && Connectives.isInfix(written)) {
      // In 'bool b := p and q', the last two words pass for a declaration.
      throw Connectives.misspelt(Spans.of(element, attribute));
    }
    if (type.isEmpty()) {
      Set<String> known = new HashSet<>(Sorts.names());
      known.addAll(types.names());
      throw new InputError(Spans.of(element, attribute), Wording.unknown("sort", written, known));
    }
    return new Variable(kind, procedure, name, Sort.INT, type.get());
  }
}
