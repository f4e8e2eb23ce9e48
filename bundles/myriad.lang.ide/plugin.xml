<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.extension_parser">
    <parser type="myr" class="myriad.lang.ide.resource.MyriadResourceFactory"/>
  </extension>
</plugin>
