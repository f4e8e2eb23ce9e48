package myriad.sirius.model;

import com.google.common.base.CaseFormat;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** The concrete classes of {@code drawing.ecore}. */
public enum ModelClass {
  FILE,
  PROOF_GRAPH,
  VERIFICATION_DIAGRAM,
  NOTICE,
  CARD,
  FRAME,
  ARROW;

  /** The model's package, which the plug-in registers. */
  public static EPackage model() {
    return EPackage.Registry.INSTANCE.getEPackage("urn:myriad:drawing");
  }

  public boolean has(EObject item) {
    return type().isInstance(item);
  }

  EObject create() {
    return EcoreUtil.create(type());
  }

  private EClass type() {
    return (EClass)
        model().getEClassifier(CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name()));
  }
}
