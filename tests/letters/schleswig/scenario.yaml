name: Schleswig, February 1864
start: 1864-02-01
theatres:
  - name: Schleswig
    map:
      grid: |
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
      towns: {Hadersleben: E1, Apenrade: E4, Tondern: A6, Gravenstein: F6, Düppel: G6, Sonderburg: H6, Flensburg: E8, Oeversee: E9, Idstedt: F10, Kappeln: I9, Arnis: I10, Missunde: H11, Schleswig: F11, Treia: D11, Husum: B11, Selk: F12, Hollingstedt: D12, Eckernförde: I12, Friedrichstadt: B13, Kropp: E13, Owschlag: G13, Gettorf: J13, Rendsburg: G14, Kiel: K14, Neumünster: J16}
    letters:
      names:
        "Schleswig": ["Slesvig"]
        "Flensburg": ["Flensborg"]
        "Düppel": ["Dybbøl"]
        "Missunde": ["Mysunde"]
        "Sonderburg": ["Sønderborg"]
        "Prince Friedrich Karl": ["the Red Prince"]
        "Wrangel": ["Papa Wrangel"]
    armies:
      - name: Prussian Combined Corps
        side: Allied
        commander: Prince Friedrich Karl
        player: {name: Malcolm}
        headquarters: Kiel
        base: Kiel
        deploy: {Advance Guard: J13, 6th Division: K14, 13th Division: J14, Cavalry Division: K15, Reserve Artillery: J16}
        order_of_battle:
          corps:
            - {name: Advance Guard, commander: Flies, brigades: [{name: Fusiliers, arm: infantry, men: 3500}, {name: Zieten Hussars, arm: cavalry, men: 600}]}
            - {name: 6th Division, commander: Manstein, brigades: [{name: Canstein, arm: infantry, men: 5000}, {name: Roeder, arm: infantry, men: 5000}]}
            - {name: 13th Division, commander: Wintzingerode, brigades: [{name: Schmid, arm: infantry, men: 4800}, {name: Goeben, arm: infantry, men: 4800}]}
            - {name: Cavalry Division, commander: Münster, brigades: [{name: Hobe, arm: cavalry, men: 2400}]}
            - {name: Reserve Artillery, commander: Colomier, brigades: [{name: Field Batteries, arm: artillery, men: 1200}]}
      - name: Austrian VI Korps
        side: Allied
        commander: Gablenz
        player: {name: Priya}
        headquarters: Rendsburg
        base: Neumünster
        deploy: {Iron Brigade: G13, Brigade Nostitz: G14, Brigade Tomas: H14, Brigade Dormus: H15, Cavalry Brigade: F14}
        order_of_battle:
          corps:
            - {name: Iron Brigade, commander: Gondrecourt, brigades: [{name: Martini, arm: infantry, men: 4800}]}
            - {name: Brigade Nostitz, commander: Nostitz, brigades: [{name: King of the Belgians, arm: infantry, men: 4800}]}
            - {name: Brigade Tomas, commander: Tomas, brigades: [{name: Coronini, arm: infantry, men: 4600}]}
            - {name: Brigade Dormus, commander: Dormus, brigades: [{name: Khevenhüller, arm: infantry, men: 4600}]}
            - {name: Cavalry Brigade, commander: Dobrzensky, brigades: [{name: Liechtenstein Hussars, arm: cavalry, men: 800}, {name: Windischgrätz Dragoons, arm: cavalry, men: 800}]}
      - name: Allied Reserve
        side: Allied
        commander: Wrangel
        player: {name: Ted}
        headquarters: Neumünster
        base: Neumünster
        deploy: {Guard Division: G15}
        order_of_battle:
          corps:
            - {name: Guard Division, commander: von der Mülbe, brigades: [{name: Goltz, arm: infantry, men: 4800}, {name: Bentheim, arm: infantry, men: 4800}, {name: Guard Hussars, arm: cavalry, men: 600}]}
      - name: Army of the Dannevirke
        side: Danish
        commander: de Meza
        player: {name: Kirsten}
        headquarters: Schleswig
        base: Flensburg
        deploy: {1st Division: H11, 2nd Division: F12, 3rd Division: D12, Infantry Reserve: F11, Artillery Park: F10, Western Brigade: B13}
        order_of_battle:
          corps:
            - {name: 1st Division, commander: Gerlach, brigades: [{name: Lasson, arm: infantry, men: 4500}, {name: Vogt, arm: infantry, men: 4500}]}
            - {name: 2nd Division, commander: du Plat, brigades: [{name: Wilster, arm: infantry, men: 4500}, {name: Harbou, arm: infantry, men: 4000}]}
            - {name: 3rd Division, commander: Steinmann, brigades: [{name: Thestrup, arm: infantry, men: 7000}]}
            - {name: Infantry Reserve, commander: Caroc, brigades: [{name: Reserve Regiments, arm: infantry, men: 5000}]}
            - {name: Artillery Park, commander: Lüttichau, brigades: [{name: Heavy Batteries, arm: artillery, men: 1500}]}
            - {name: Western Brigade, commander: Wörishöffer, brigades: [{name: Eider Garrison, arm: infantry, men: 2500}]}
      - name: Northern Command
        side: Danish
        commander: Hegermann-Lindencrone
        player: {name: Gareth}
        headquarters: Flensburg
        base: Sonderburg
        deploy: {7th Brigade: E8, 8th Brigade: G6, Jutland Dragoons: E4}
        order_of_battle:
          corps:
            - {name: 7th Brigade, commander: Max Müller, brigades: [{name: Copenhagen Foot, arm: infantry, men: 3200}]}
            - {name: 8th Brigade, commander: Scharffenberg, brigades: [{name: Zealand Foot, arm: infantry, men: 3200}]}
            - {name: Jutland Dragoons, commander: Honnens, brigades: [{name: Randers Horse, arm: cavalry, men: 1800}]}
