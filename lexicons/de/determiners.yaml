about: Determiners in all their forms, by kind.
source: Written for rulebridge (MIT).
groups:
  definite:
    - der, die, das, den, dem, des
    - am, im, vom, zum, zur, beim, ins, ans, aufs, fürs, ums, durchs, übers, überm, unterm, vorm, hinterm
  indefinite:
    - ein, eine, einer, einem, einen, eines, einige, einiger, einigen, mehrere, mehrerer, mehreren
    - manche, mancher, manchen, manchem, manches, viele, vieler, vielen, etliche, etlichen, irgendein, irgendeine
  demonstrative:
    - dieser, diese, dieses, diesem, diesen, jener, jene, jenes, jenem, jenen
    - derselbe, dieselbe, dasselbe, denselben, demselben, desselben, derselben, dieselben
  possessive:
    - mein, meine, meiner, meinem, meinen, meines, dein, deine, deiner, deinem, deinen, deines
    - sein, seine, seiner, seinem, seinen, seines, ihr, ihre, ihrer, ihrem, ihren, ihres
    - unser, unsere, unserer, unserem, unseren, unseres, euer, eure, eurer, eurem, euren, eures, dessen, deren
  quantifier:
    - alle, aller, allen, allem, alles, jeder, jede, jedes, jedem, jeden, beide, beider, beiden
    - kein, keine, keiner, keinem, keinen, keines, keinerlei, welche, welcher, welches, welchem, welchen
