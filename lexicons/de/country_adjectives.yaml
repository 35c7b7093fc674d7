about: Adjectives of countries, in groups named like those of the list of countries (Hou et al. 2018, f12).
source: Written for rulebridge (MIT).
groups:
  afghanistan: [afghanisch, afghanische, afghanischer, afghanisches, afghanischen, afghanischem]
  ägypten: [ägyptisch, ägyptische, ägyptischer, ägyptisches, ägyptischen, ägyptischem]
  albanien: [albanisch, albanische, albanischer, albanisches, albanischen, albanischem]
  algerien: [algerisch, algerische, algerischer, algerisches, algerischen, algerischem]
  andorra: [andorranisch, andorranische, andorranischer, andorranisches, andorranischen, andorranischem]
  angola: [angolanisch, angolanische, angolanischer, angolanisches, angolanischen, angolanischem]
  antigua und barbuda: [antiguanisch, antiguanische, antiguanischer, antiguanisches, antiguanischen, antiguanischem]
  äquatorialguinea:
    - äquatorialguineisch, äquatorialguineische, äquatorialguineischer, äquatorialguineisches, äquatorialguineischen
    - äquatorialguineischem
  argentinien: [argentinisch, argentinische, argentinischer, argentinisches, argentinischen, argentinischem]
  armenien: [armenisch, armenische, armenischer, armenisches, armenischen, armenischem]
  aserbaidschan:
    - aserbaidschanisch, aserbaidschanische, aserbaidschanischer, aserbaidschanisches, aserbaidschanischen
    - aserbaidschanischem
  äthiopien: [äthiopisch, äthiopische, äthiopischer, äthiopisches, äthiopischen, äthiopischem]
  australien: [australisch, australische, australischer, australisches, australischen, australischem]
  bahamas: [bahamaisch, bahamaische, bahamaischer, bahamaisches, bahamaischen, bahamaischem]
  bahrain: [bahrainisch, bahrainische, bahrainischer, bahrainisches, bahrainischen, bahrainischem]
  bangladesch:
    - bangladeschisch, bangladeschische, bangladeschischer, bangladeschisches, bangladeschischen, bangladeschischem
  barbados: [barbadisch, barbadische, barbadischer, barbadisches, barbadischen, barbadischem]
  belarus:
    - belarussisch, belarussische, belarussischer, belarussisches, belarussischen, belarussischem, weißrussisch
    - weißrussische, weißrussischer, weißrussisches, weißrussischen, weißrussischem
  belgien: [belgisch, belgische, belgischer, belgisches, belgischen, belgischem]
  belize: [belizisch, belizische, belizischer, belizisches, belizischen, belizischem]
  benin: [beninisch, beninische, beninischer, beninisches, beninischen, beninischem]
  bhutan: [bhutanisch, bhutanische, bhutanischer, bhutanisches, bhutanischen, bhutanischem]
  bolivien: [bolivianisch, bolivianische, bolivianischer, bolivianisches, bolivianischen, bolivianischem]
  bosnien und herzegowina: [bosnisch, bosnische, bosnischer, bosnisches, bosnischen, bosnischem]
  botsuana: [botsuanisch, botsuanische, botsuanischer, botsuanisches, botsuanischen, botsuanischem]
  brasilien: [brasilianisch, brasilianische, brasilianischer, brasilianisches, brasilianischen, brasilianischem]
  brunei: [bruneiisch, bruneiische, bruneiischer, bruneiisches, bruneiischen, bruneiischem]
  bulgarien: [bulgarisch, bulgarische, bulgarischer, bulgarisches, bulgarischen, bulgarischem]
  burkina faso: [burkinisch, burkinische, burkinischer, burkinisches, burkinischen, burkinischem]
  burundi: [burundisch, burundische, burundischer, burundisches, burundischen, burundischem]
  chile: [chilenisch, chilenische, chilenischer, chilenisches, chilenischen, chilenischem]
  china: [chinesisch, chinesische, chinesischer, chinesisches, chinesischen, chinesischem]
  costa rica:
    - costa-ricanisch, costa-ricanische, costa-ricanischer, costa-ricanisches, costa-ricanischen, costa-ricanischem
  dänemark: [dänisch, dänische, dänischer, dänisches, dänischen, dänischem]
  deutschland:
    - deutsch, deutsche, deutscher, deutsches, deutschen, deutschem, bundesdeutsch, bundesdeutsche, bundesdeutscher
    - bundesdeutsches, bundesdeutschen, bundesdeutschem
  dominikanische republik:
    - dominikanisch, dominikanische, dominikanischer, dominikanisches, dominikanischen, dominikanischem
  dschibuti: [dschibutisch, dschibutische, dschibutischer, dschibutisches, dschibutischen, dschibutischem]
  ecuador: [ecuadorianisch, ecuadorianische, ecuadorianischer, ecuadorianisches, ecuadorianischen, ecuadorianischem]
  el salvador:
    - salvadorianisch, salvadorianische, salvadorianischer, salvadorianisches, salvadorianischen, salvadorianischem
  elfenbeinküste: [ivorisch, ivorische, ivorischer, ivorisches, ivorischen, ivorischem]
  england: [englisch, englische, englischer, englisches, englischen, englischem]
  eritrea: [eritreisch, eritreische, eritreischer, eritreisches, eritreischen, eritreischem]
  estland: [estnisch, estnische, estnischer, estnisches, estnischen, estnischem]
  eswatini: [swasiländisch, swasiländische, swasiländischer, swasiländisches, swasiländischen, swasiländischem]
  fidschi: [fidschianisch, fidschianische, fidschianischer, fidschianisches, fidschianischen, fidschianischem]
  finnland: [finnisch, finnische, finnischer, finnisches, finnischen, finnischem]
  frankreich: [französisch, französische, französischer, französisches, französischen, französischem]
  gabun: [gabunisch, gabunische, gabunischer, gabunisches, gabunischen, gabunischem]
  gambia: [gambisch, gambische, gambischer, gambisches, gambischen, gambischem]
  georgien: [georgisch, georgische, georgischer, georgisches, georgischen, georgischem]
  ghana: [ghanaisch, ghanaische, ghanaischer, ghanaisches, ghanaischen, ghanaischem]
  grenada: [grenadisch, grenadische, grenadischer, grenadisches, grenadischen, grenadischem]
  griechenland: [griechisch, griechische, griechischer, griechisches, griechischen, griechischem]
  grönland: [grönländisch, grönländische, grönländischer, grönländisches, grönländischen, grönländischem]
  großbritannien: [britisch, britische, britischer, britisches, britischen, britischem]
  guatemala:
    - guatemaltekisch, guatemaltekische, guatemaltekischer, guatemaltekisches, guatemaltekischen, guatemaltekischem
  guinea: [guineisch, guineische, guineischer, guineisches, guineischen, guineischem]
  guyana: [guyanisch, guyanische, guyanischer, guyanisches, guyanischen, guyanischem]
  haiti: [haitianisch, haitianische, haitianischer, haitianisches, haitianischen, haitianischem]
  honduras: [honduranisch, honduranische, honduranischer, honduranisches, honduranischen, honduranischem]
  indien: [indisch, indische, indischer, indisches, indischen, indischem]
  indonesien: [indonesisch, indonesische, indonesischer, indonesisches, indonesischen, indonesischem]
  irak: [irakisch, irakische, irakischer, irakisches, irakischen, irakischem]
  iran:
    - iranisch, iranische, iranischer, iranisches, iranischen, iranischem, persisch, persische, persischer
    - persisches, persischen, persischem
  irland: [irisch, irische, irischer, irisches, irischen, irischem]
  island: [isländisch, isländische, isländischer, isländisches, isländischen, isländischem]
  israel: [israelisch, israelische, israelischer, israelisches, israelischen, israelischem]
  italien: [italienisch, italienische, italienischer, italienisches, italienischen, italienischem]
  jamaika: [jamaikanisch, jamaikanische, jamaikanischer, jamaikanisches, jamaikanischen, jamaikanischem]
  japan: [japanisch, japanische, japanischer, japanisches, japanischen, japanischem]
  jemen: [jemenitisch, jemenitische, jemenitischer, jemenitisches, jemenitischen, jemenitischem]
  jordanien: [jordanisch, jordanische, jordanischer, jordanisches, jordanischen, jordanischem]
  jugoslawien: [jugoslawisch, jugoslawische, jugoslawischer, jugoslawisches, jugoslawischen, jugoslawischem]
  kambodscha:
    - kambodschanisch, kambodschanische, kambodschanischer, kambodschanisches, kambodschanischen, kambodschanischem
  kamerun: [kamerunisch, kamerunische, kamerunischer, kamerunisches, kamerunischen, kamerunischem]
  kanada: [kanadisch, kanadische, kanadischer, kanadisches, kanadischen, kanadischem]
  kap verde: [kapverdisch, kapverdische, kapverdischer, kapverdisches, kapverdischen, kapverdischem]
  kasachstan: [kasachisch, kasachische, kasachischer, kasachisches, kasachischen, kasachischem]
  katar: [katarisch, katarische, katarischer, katarisches, katarischen, katarischem]
  kenia: [kenianisch, kenianische, kenianischer, kenianisches, kenianischen, kenianischem]
  kirgisistan: [kirgisisch, kirgisische, kirgisischer, kirgisisches, kirgisischen, kirgisischem]
  kiribati: [kiribatisch, kiribatische, kiribatischer, kiribatisches, kiribatischen, kiribatischem]
  kolumbien: [kolumbianisch, kolumbianische, kolumbianischer, kolumbianisches, kolumbianischen, kolumbianischem]
  komoren: [komorisch, komorische, komorischer, komorisches, komorischen, komorischem]
  kongo: [kongolesisch, kongolesische, kongolesischer, kongolesisches, kongolesischen, kongolesischem]
  kosovo: [kosovarisch, kosovarische, kosovarischer, kosovarisches, kosovarischen, kosovarischem]
  kroatien: [kroatisch, kroatische, kroatischer, kroatisches, kroatischen, kroatischem]
  kuba: [kubanisch, kubanische, kubanischer, kubanisches, kubanischen, kubanischem]
  kuwait: [kuwaitisch, kuwaitische, kuwaitischer, kuwaitisches, kuwaitischen, kuwaitischem]
  laos: [laotisch, laotische, laotischer, laotisches, laotischen, laotischem]
  lesotho: [lesothisch, lesothische, lesothischer, lesothisches, lesothischen, lesothischem]
  lettland: [lettisch, lettische, lettischer, lettisches, lettischen, lettischem]
  libanon: [libanesisch, libanesische, libanesischer, libanesisches, libanesischen, libanesischem]
  liberia: [liberianisch, liberianische, liberianischer, liberianisches, liberianischen, liberianischem]
  libyen: [libysch, libysche, libyscher, libysches, libyschen, libyschem]
  liechtenstein:
    - liechtensteinisch, liechtensteinische, liechtensteinischer, liechtensteinisches, liechtensteinischen
    - liechtensteinischem
  litauen: [litauisch, litauische, litauischer, litauisches, litauischen, litauischem]
  luxemburg: [luxemburgisch, luxemburgische, luxemburgischer, luxemburgisches, luxemburgischen, luxemburgischem]
  madagaskar: [madagassisch, madagassische, madagassischer, madagassisches, madagassischen, madagassischem]
  malawi: [malawisch, malawische, malawischer, malawisches, malawischen, malawischem]
  malaysia: [malaysisch, malaysische, malaysischer, malaysisches, malaysischen, malaysischem]
  malediven: [maledivisch, maledivische, maledivischer, maledivisches, maledivischen, maledivischem]
  mali: [malisch, malische, malischer, malisches, malischen, malischem]
  malta: [maltesisch, maltesische, maltesischer, maltesisches, maltesischen, maltesischem]
  marokko: [marokkanisch, marokkanische, marokkanischer, marokkanisches, marokkanischen, marokkanischem]
  mauretanien: [mauretanisch, mauretanische, mauretanischer, mauretanisches, mauretanischen, mauretanischem]
  mauritius: [mauritisch, mauritische, mauritischer, mauritisches, mauritischen, mauritischem]
  mexiko: [mexikanisch, mexikanische, mexikanischer, mexikanisches, mexikanischen, mexikanischem]
  mikronesien: [mikronesisch, mikronesische, mikronesischer, mikronesisches, mikronesischen, mikronesischem]
  moldau:
    - moldauisch, moldauische, moldauischer, moldauisches, moldauischen, moldauischem, moldawisch, moldawische
    - moldawischer, moldawisches, moldawischen, moldawischem
  monaco: [monegassisch, monegassische, monegassischer, monegassisches, monegassischen, monegassischem]
  mongolei: [mongolisch, mongolische, mongolischer, mongolisches, mongolischen, mongolischem]
  montenegro:
    - montenegrinisch, montenegrinische, montenegrinischer, montenegrinisches, montenegrinischen, montenegrinischem
  mosambik: [mosambikanisch, mosambikanische, mosambikanischer, mosambikanisches, mosambikanischen, mosambikanischem]
  myanmar:
    - myanmarisch, myanmarische, myanmarischer, myanmarisches, myanmarischen, myanmarischem, birmanisch, birmanische
    - birmanischer, birmanisches, birmanischen, birmanischem
  namibia: [namibisch, namibische, namibischer, namibisches, namibischen, namibischem]
  nauru: [nauruisch, nauruische, nauruischer, nauruisches, nauruischen, nauruischem]
  nepal: [nepalesisch, nepalesische, nepalesischer, nepalesisches, nepalesischen, nepalesischem]
  neuseeland: [neuseeländisch, neuseeländische, neuseeländischer, neuseeländisches, neuseeländischen, neuseeländischem]
  nicaragua: [nicaraguanisch, nicaraguanische, nicaraguanischer, nicaraguanisches, nicaraguanischen, nicaraguanischem]
  niederlande:
    - niederländisch, niederländische, niederländischer, niederländisches, niederländischen, niederländischem
    - holländisch, holländische, holländischer, holländisches, holländischen, holländischem
  niger: [nigrisch, nigrische, nigrischer, nigrisches, nigrischen, nigrischem]
  nigeria: [nigerianisch, nigerianische, nigerianischer, nigerianisches, nigerianischen, nigerianischem]
  nordirland: [nordirisch, nordirische, nordirischer, nordirisches, nordirischen, nordirischem]
  nordkorea: [nordkoreanisch, nordkoreanische, nordkoreanischer, nordkoreanisches, nordkoreanischen, nordkoreanischem]
  nordmazedonien:
    - mazedonisch, mazedonische, mazedonischer, mazedonisches, mazedonischen, mazedonischem, nordmazedonisch
    - nordmazedonische, nordmazedonischer, nordmazedonisches, nordmazedonischen, nordmazedonischem
  norwegen: [norwegisch, norwegische, norwegischer, norwegisches, norwegischen, norwegischem]
  oman: [omanisch, omanische, omanischer, omanisches, omanischen, omanischem]
  österreich: [österreichisch, österreichische, österreichischer, österreichisches, österreichischen, österreichischem]
  osttimor: [osttimoresisch, osttimoresische, osttimoresischer, osttimoresisches, osttimoresischen, osttimoresischem]
  pakistan: [pakistanisch, pakistanische, pakistanischer, pakistanisches, pakistanischen, pakistanischem]
  palästina:
    - palästinensisch, palästinensische, palästinensischer, palästinensisches, palästinensischen, palästinensischem
  palau: [palauisch, palauische, palauischer, palauisches, palauischen, palauischem]
  panama: [panamaisch, panamaische, panamaischer, panamaisches, panamaischen, panamaischem]
  papua-neuguinea:
    - papua-neuguineisch, papua-neuguineische, papua-neuguineischer, papua-neuguineisches, papua-neuguineischen
    - papua-neuguineischem
  paraguay: [paraguayisch, paraguayische, paraguayischer, paraguayisches, paraguayischen, paraguayischem]
  peru: [peruanisch, peruanische, peruanischer, peruanisches, peruanischen, peruanischem]
  philippinen: [philippinisch, philippinische, philippinischer, philippinisches, philippinischen, philippinischem]
  polen: [polnisch, polnische, polnischer, polnisches, polnischen, polnischem]
  portugal: [portugiesisch, portugiesische, portugiesischer, portugiesisches, portugiesischen, portugiesischem]
  ruanda: [ruandisch, ruandische, ruandischer, ruandisches, ruandischen, ruandischem]
  rumänien: [rumänisch, rumänische, rumänischer, rumänisches, rumänischen, rumänischem]
  russland: [russisch, russische, russischer, russisches, russischen, russischem]
  salomonen: [salomonisch, salomonische, salomonischer, salomonisches, salomonischen, salomonischem]
  sambia: [sambisch, sambische, sambischer, sambisches, sambischen, sambischem]
  samoa: [samoanisch, samoanische, samoanischer, samoanisches, samoanischen, samoanischem]
  san marino:
    - san-marinesisch, san-marinesische, san-marinesischer, san-marinesisches, san-marinesischen, san-marinesischem
  saudi-arabien:
    - saudisch, saudische, saudischer, saudisches, saudischen, saudischem, saudi-arabisch, saudi-arabische
    - saudi-arabischer, saudi-arabisches, saudi-arabischen, saudi-arabischem, saudiarabisch, saudiarabische
    - saudiarabischer, saudiarabisches, saudiarabischen, saudiarabischem
  schottland: [schottisch, schottische, schottischer, schottisches, schottischen, schottischem]
  schweden: [schwedisch, schwedische, schwedischer, schwedisches, schwedischen, schwedischem]
  schweiz:
    - schweizerisch, schweizerische, schweizerischer, schweizerisches, schweizerischen, schweizerischem, Schweizer
  senegal: [senegalesisch, senegalesische, senegalesischer, senegalesisches, senegalesischen, senegalesischem]
  serbien: [serbisch, serbische, serbischer, serbisches, serbischen, serbischem]
  seychellen: [seychellisch, seychellische, seychellischer, seychellisches, seychellischen, seychellischem]
  sierra leone:
    - sierra-leonisch, sierra-leonische, sierra-leonischer, sierra-leonisches, sierra-leonischen, sierra-leonischem
  simbabwe: [simbabwisch, simbabwische, simbabwischer, simbabwisches, simbabwischen, simbabwischem]
  singapur: [singapurisch, singapurische, singapurischer, singapurisches, singapurischen, singapurischem]
  slowakei: [slowakisch, slowakische, slowakischer, slowakisches, slowakischen, slowakischem]
  slowenien: [slowenisch, slowenische, slowenischer, slowenisches, slowenischen, slowenischem]
  somalia: [somalisch, somalische, somalischer, somalisches, somalischen, somalischem]
  sowjetunion: [sowjetisch, sowjetische, sowjetischer, sowjetisches, sowjetischen, sowjetischem]
  spanien: [spanisch, spanische, spanischer, spanisches, spanischen, spanischem]
  sri lanka:
    - sri-lankisch, sri-lankische, sri-lankischer, sri-lankisches, sri-lankischen, sri-lankischem, srilankisch
    - srilankische, srilankischer, srilankisches, srilankischen, srilankischem
  südafrika: [südafrikanisch, südafrikanische, südafrikanischer, südafrikanisches, südafrikanischen, südafrikanischem]
  sudan: [sudanesisch, sudanesische, sudanesischer, sudanesisches, sudanesischen, sudanesischem]
  südkorea:
    - südkoreanisch, südkoreanische, südkoreanischer, südkoreanisches, südkoreanischen, südkoreanischem, koreanisch
    - koreanische, koreanischer, koreanisches, koreanischen, koreanischem
  südsudan: [südsudanesisch, südsudanesische, südsudanesischer, südsudanesisches, südsudanesischen, südsudanesischem]
  suriname: [surinamisch, surinamische, surinamischer, surinamisches, surinamischen, surinamischem]
  syrien: [syrisch, syrische, syrischer, syrisches, syrischen, syrischem]
  tadschikistan: [tadschikisch, tadschikische, tadschikischer, tadschikisches, tadschikischen, tadschikischem]
  taiwan:
    - taiwanisch, taiwanische, taiwanischer, taiwanisches, taiwanischen, taiwanischem, taiwanesisch, taiwanesische
    - taiwanesischer, taiwanesisches, taiwanesischen, taiwanesischem
  tansania: [tansanisch, tansanische, tansanischer, tansanisches, tansanischen, tansanischem]
  thailand: [thailändisch, thailändische, thailändischer, thailändisches, thailändischen, thailändischem]
  togo: [togoisch, togoische, togoischer, togoisches, togoischen, togoischem]
  tonga: [tongaisch, tongaische, tongaischer, tongaisches, tongaischen, tongaischem]
  tschad: [tschadisch, tschadische, tschadischer, tschadisches, tschadischen, tschadischem]
  tschechien: [tschechisch, tschechische, tschechischer, tschechisches, tschechischen, tschechischem]
  tschechoslowakei:
    - tschechoslowakisch, tschechoslowakische, tschechoslowakischer, tschechoslowakisches, tschechoslowakischen
    - tschechoslowakischem
  tunesien: [tunesisch, tunesische, tunesischer, tunesisches, tunesischen, tunesischem]
  türkei: [türkisch, türkische, türkischer, türkisches, türkischen, türkischem]
  turkmenistan: [turkmenisch, turkmenische, turkmenischer, turkmenisches, turkmenischen, turkmenischem]
  tuvalu: [tuvaluisch, tuvaluische, tuvaluischer, tuvaluisches, tuvaluischen, tuvaluischem]
  uganda: [ugandisch, ugandische, ugandischer, ugandisches, ugandischen, ugandischem]
  ukraine: [ukrainisch, ukrainische, ukrainischer, ukrainisches, ukrainischen, ukrainischem]
  ungarn: [ungarisch, ungarische, ungarischer, ungarisches, ungarischen, ungarischem]
  uruguay: [uruguayisch, uruguayische, uruguayischer, uruguayisches, uruguayischen, uruguayischem]
  usa:
    - amerikanisch, amerikanische, amerikanischer, amerikanisches, amerikanischen, amerikanischem, US-amerikanisch
    - US-amerikanische, US-amerikanischer, US-amerikanisches, US-amerikanischen, US-amerikanischem
  usbekistan: [usbekisch, usbekische, usbekischer, usbekisches, usbekischen, usbekischem]
  vanuatu: [vanuatuisch, vanuatuische, vanuatuischer, vanuatuisches, vanuatuischen, vanuatuischem]
  vatikan: [vatikanisch, vatikanische, vatikanischer, vatikanisches, vatikanischen, vatikanischem]
  venezuela: [venezolanisch, venezolanische, venezolanischer, venezolanisches, venezolanischen, venezolanischem]
  vereinigte arabische emirate: [emiratisch, emiratische, emiratischer, emiratisches, emiratischen, emiratischem]
  vietnam: [vietnamesisch, vietnamesische, vietnamesischer, vietnamesisches, vietnamesischen, vietnamesischem]
  wales: [walisisch, walisische, walisischer, walisisches, walisischen, walisischem]
  zentralafrikanische republik:
    - zentralafrikanisch, zentralafrikanische, zentralafrikanischer, zentralafrikanisches, zentralafrikanischen
    - zentralafrikanischem
  zypern:
    - zyprisch, zyprische, zyprischer, zyprisches, zyprischen, zyprischem, zypriotisch, zypriotische, zypriotischer
    - zypriotisches, zypriotischen, zypriotischem
except:
  - lateinamerikanisch, lateinamerikanische, lateinamerikanischem, lateinamerikanischen, lateinamerikanischer
  - lateinamerikanisches, mittelamerikanisch, mittelamerikanische, mittelamerikanischem, mittelamerikanischen
  - mittelamerikanischer, mittelamerikanisches, nordamerikanisch, nordamerikanische, nordamerikanischem
  - nordamerikanischen, nordamerikanischer, nordamerikanisches, südamerikanisch, südamerikanische, südamerikanischem
  - südamerikanischen, südamerikanischer, südamerikanisches
