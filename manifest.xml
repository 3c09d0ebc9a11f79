<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0" xsi:type="TaskPaneApp">
  <Id>b6ab8595-ae29-4ce8-b9ae-b63167d578f1</Id>
  <Version>1.2.0.0</Version>
  <ProviderName>Astrowright</ProviderName>
  <DefaultLocale>en-GB</DefaultLocale>
  <DisplayName DefaultValue="Astrowright"/>
  <Description DefaultValue="Design Victorian spaceships and referee their adventures."/>
  <IconUrl DefaultValue="https://localhost:3000/assets/icon-32.png"/>
  <HighResolutionIconUrl DefaultValue="https://localhost:3000/assets/icon-64.png"/>
  <SupportUrl DefaultValue="https://localhost:3000/manual/index.html"/>
  <Hosts>
    <Host Name="Workbook"/>
  </Hosts>
  <Requirements>
    <Sets DefaultMinVersion="1.1">
      <Set Name="SharedRuntime" MinVersion="1.1"/>
      <Set Name="ExcelApi" MinVersion="1.9"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="https://localhost:3000/taskpane.html"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Workbook">
        <Runtimes>
          <Runtime resid="Pane.Url" lifetime="long"/>
        </Runtimes>
        <AllFormFactors>
          <ExtensionPoint xsi:type="CustomFunctions">
            <Script>
              <SourceLocation resid="Functions.Url"/>
            </Script>
            <Page>
              <SourceLocation resid="Pane.Url"/>
            </Page>
            <Metadata>
              <SourceLocation resid="Metadata.Url"/>
            </Metadata>
            <Namespace resid="Namespace"/>
          </ExtensionPoint>
        </AllFormFactors>
        <DesktopFormFactor>
          <GetStarted>
            <Title resid="Name"/>
            <Description resid="GetStarted"/>
            <LearnMoreUrl resid="Home.Url"/>
          </GetStarted>
          <FunctionFile resid="Pane.Url"/>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="Astrowright.Group">
                <Label resid="Name"/>
                <Icon>
                  <bt:Image size="16" resid="Icon.16"/>
                  <bt:Image size="32" resid="Icon.32"/>
                  <bt:Image size="80" resid="Icon.80"/>
                </Icon>
                <Control xsi:type="Button" id="Astrowright.Open">
                  <Label resid="Name"/>
                  <Supertip>
                    <Title resid="Name"/>
                    <Description resid="Tooltip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <SourceLocation resid="Pane.Url"/>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Astrowright.NewShip">
                  <Label resid="NewShip"/>
                  <Supertip>
                    <Title resid="NewShip"/>
                    <Description resid="NewShip.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="New.16"/>
                    <bt:Image size="32" resid="New.32"/>
                    <bt:Image size="80" resid="New.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>newShip</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Astrowright.Audit">
                  <Label resid="Audit"/>
                  <Supertip>
                    <Title resid="Audit"/>
                    <Description resid="Audit.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Audit.16"/>
                    <bt:Image size="32" resid="Audit.32"/>
                    <bt:Image size="80" resid="Audit.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>audit</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Astrowright.Help">
                  <Label resid="Help"/>
                  <Supertip>
                    <Title resid="Help"/>
                    <Description resid="Help.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Help.16"/>
                    <bt:Image size="32" resid="Help.32"/>
                    <bt:Image size="80" resid="Help.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>help</FunctionName>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
          <ExtensionPoint xsi:type="ContextMenu">
            <OfficeMenu id="ContextMenuCell">
              <Control xsi:type="Button" id="Astrowright.Explain">
                <Label resid="Explain"/>
                <Supertip>
                  <Title resid="Explain"/>
                  <Description resid="Explain.Tip"/>
                </Supertip>
                <Icon>
                  <bt:Image size="16" resid="Icon.16"/>
                  <bt:Image size="32" resid="Icon.32"/>
                  <bt:Image size="80" resid="Icon.80"/>
                </Icon>
                <Action xsi:type="ExecuteFunction">
                  <FunctionName>explain</FunctionName>
                </Action>
              </Control>
            </OfficeMenu>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="Icon.16" DefaultValue="https://localhost:3000/assets/icon-16.png"/>
        <bt:Image id="Icon.32" DefaultValue="https://localhost:3000/assets/icon-32.png"/>
        <bt:Image id="Icon.80" DefaultValue="https://localhost:3000/assets/icon-80.png"/>
        <bt:Image id="New.16" DefaultValue="https://localhost:3000/assets/new-16.png"/>
        <bt:Image id="New.32" DefaultValue="https://localhost:3000/assets/new-32.png"/>
        <bt:Image id="New.80" DefaultValue="https://localhost:3000/assets/new-80.png"/>
        <bt:Image id="Audit.16" DefaultValue="https://localhost:3000/assets/audit-16.png"/>
        <bt:Image id="Audit.32" DefaultValue="https://localhost:3000/assets/audit-32.png"/>
        <bt:Image id="Audit.80" DefaultValue="https://localhost:3000/assets/audit-80.png"/>
        <bt:Image id="Help.16" DefaultValue="https://localhost:3000/assets/help-16.png"/>
        <bt:Image id="Help.32" DefaultValue="https://localhost:3000/assets/help-32.png"/>
        <bt:Image id="Help.80" DefaultValue="https://localhost:3000/assets/help-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="Pane.Url" DefaultValue="https://localhost:3000/taskpane.html"/>
        <bt:Url id="Functions.Url" DefaultValue="https://localhost:3000/functions.js"/>
        <bt:Url id="Metadata.Url" DefaultValue="https://localhost:3000/functions.json"/>
        <bt:Url id="Home.Url" DefaultValue="https://localhost:3000/index.html"/>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="Namespace" DefaultValue="ASTRO"/>
        <bt:String id="Name" DefaultValue="Astrowright"/>
        <bt:String id="NewShip" DefaultValue="New ship"/>
        <bt:String id="Audit" DefaultValue="Audit"/>
        <bt:String id="Help" DefaultValue="Help"/>
        <bt:String id="Explain" DefaultValue="Explain this cell"/>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="GetStarted" DefaultValue="Choose Astrowright on the Home tab to design your first ship."/>
        <bt:String id="Tooltip" DefaultValue="Open the pane to design a ship, plan a journey or audit a workbook."/>
        <bt:String id="NewShip.Tip" DefaultValue="Build a ship: blank, from the book or from a brief."/>
        <bt:String id="Audit.Tip" DefaultValue="Find changed formulas, impossible inputs and house rules."/>
        <bt:String id="Help.Tip" DefaultValue="The manual and the privacy statement."/>
        <bt:String id="Explain.Tip" DefaultValue="Show how this cell is calculated."/>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
