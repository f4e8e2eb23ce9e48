<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.dynamic_package">
    <resource uri="urn:myriad:drawing" location="model/drawing.ecore#/"/>
  </extension>

  <extension point="org.eclipse.emf.ecore.protocol_parser">
    <parser protocolName="myriad" class="myriad.sirius.model.DrawnFileFactory"/>
  </extension>

  <extension point="org.eclipse.emf.edit.itemProviderAdapterFactories">
    <factory uri="urn:myriad:drawing" class="myriad.sirius.session.PropertySources"
        supportedTypes="org.eclipse.emf.edit.provider.IItemPropertySource"/>
  </extension>

  <extension point="org.eclipse.sirius.componentization">
    <component id="myriad.sirius" name="Myriad" class="myriad.sirius.session.Registration"/>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="myriad.sirius.installed">
      <with variable="org.eclipse.core.runtime.Platform">
        <test property="org.eclipse.core.runtime.isBundleInstalled" args="org.eclipse.sirius.diagram.ui"/>
      </with>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="myriad.ui.openDrawing" class="myriad.sirius.session.OpenHandler">
      <activeWhen>
        <and>
          <reference definitionId="myriad.sirius.installed"/>
          <!-- Always true. A handler outranks the default one only by the variables that it reads. -->
          <with variable="activeWorkbenchWindow">
            <instanceof value="org.eclipse.ui.IWorkbenchWindow"/>
          </with>
        </and>
      </activeWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:myriad.ui.sourceMenu?after=navigation">
      <command commandId="myriad.ui.openBuiltInDrawing">
        <visibleWhen>
          <reference definitionId="myriad.sirius.installed"/>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
