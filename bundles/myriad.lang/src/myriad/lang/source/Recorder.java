package myriad.lang.source;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.system.Span;
import myriad.lang.model.Expression;
import myriad.logic.Sort;
import myriad.logic.Term;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** A listener for name resolution and sort checking during lowering. Only editors use one. */
public interface Recorder {
  Recorder NONE = new Recorder() {};

  /** The scope in which an expression is lowered. */
  interface Context {
    /** Lowers an expression in this scope. An error throws an {@link InputError}. */
    Term term(Expression expression);

    /** The definitions in scope. Each shadows later ones of its name. */
    List<Definition<?>> visible();
  }

  default void defined(Definition<?> definition) {}

  /** A name was looked up among some definitions, whether or not it was found. */
  default void lookedUp(
      Supplier<Span> use,
      Optional<? extends Definition<?>> found,
      Collection<? extends Definition<?>> among) {}

  /** The values of an attribute have to be among some fixed words. */
  default void restricted(EObject owner, EAttribute attribute, Set<String> words) {}

  /** An expression, or all of a procedure or a rule, is about to be read. */
  default void entered(EObject element, Context context) {}

  default void expected(Expression expression, Sort sort) {}

  default void lowered(Expression expression, Term term) {}
}
