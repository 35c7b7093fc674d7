about: The people and bodies that make up an organisation.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - member, employee, staff, workforce, management, board, leadership, leader, chair, chairman, chairwoman, boss
  - chief executive, ceo, director, manager, founder, spokesman, spokeswoman, spokesperson, delegate, shareholder
  - headquarters, subsidiary, branch, department, president, vice president, secretary, treasurer, membership
  - executive, customer, client, owner, revenue, profit, earning, earnings, sale, stock, share, budget, website, logo
  - competitor, worker
